package org.sampler.distribution;

import java.util.stream.Stream;

/** The families under R's names, with parameters in R's order. */
final class Families {
    private Families() {}

    static Distribution of(String name, double... p) {
        return switch (name) {
            case "unif" -> Uniform.of(p[0], p[1]);
            case "norm" -> Normal.of(p[0], p[1]);
            case "binom" -> Binomial.of(p[0], p[1]);
            case "beta" -> Beta.of(p[0], p[1]);
            case "gamma" -> Gamma.of(p[0], p[1]);
            case "gamma.scale" -> Gamma.ofScale(p[0], p[1]);
            case "exp" -> Exponential.of(p[0]);
            case "pois" -> Poisson.of(p[0]);
            case "chisq" -> ChiSquared.of(p[0]);
            case "t" -> StudentT.of(p[0]);
            case "f" -> FisherF.of(p[0], p[1]);
            case "cauchy" -> Cauchy.of(p[0], p[1]);
            case "logis" -> Logistic.of(p[0], p[1]);
            case "lnorm" -> LogNormal.of(p[0], p[1]);
            case "weibull" -> Weibull.of(p[0], p[1]);
            case "geom" -> Geometric.of(p[0]);
            case "nbinom" -> NegativeBinomial.of(p[0], p[1]);
            case "nbinom.mu" -> NegativeBinomial.ofMean(p[0], p[1]);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** From words such as {@code "beta 3 1.3"}. */
    static Distribution parse(String words) {
        return of(name(words), parameters(words));
    }

    static String name(String words) {
        return words.substring(0, words.indexOf(' '));
    }

    static double[] parameters(String words) {
        return numbers(words.substring(words.indexOf(' ') + 1));
    }

    static double[] numbers(String words) {
        return Stream.of(words.replace("Inf", "Infinity").split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    static boolean isDiscrete(String words) {
        return words.matches("(binom|pois|geom|nbinom).*");
    }
}
