package org.sampler.expression;

import java.util.List;
import java.util.function.Predicate;
import org.sampler.distribution.Beta;
import org.sampler.distribution.Binomial;
import org.sampler.distribution.Cauchy;
import org.sampler.distribution.ChiSquared;
import org.sampler.distribution.Distribution;
import org.sampler.distribution.Exponential;
import org.sampler.distribution.FisherF;
import org.sampler.distribution.Gamma;
import org.sampler.distribution.Geometric;
import org.sampler.distribution.LogNormal;
import org.sampler.distribution.Logistic;
import org.sampler.distribution.NegativeBinomial;
import org.sampler.distribution.Normal;
import org.sampler.distribution.Poisson;
import org.sampler.distribution.StudentT;
import org.sampler.distribution.Uniform;
import org.sampler.distribution.Weibull;

/** The families of distributions under R's names. Gamma and the negative binomial each have two parameterisations. */
public enum Family {
    UNIFORM("unif", "min=0 max=1"),
    NORMAL("norm", "mean=0 sd=1"),
    BINOMIAL("binom", "size prob"),
    BETA("beta", "shape1 shape2 ncp!"),
    GAMMA("gamma", "shape rate=1 scale?"),
    GAMMA_SCALE("gamma", "shape scale"),
    EXPONENTIAL("exp", "rate=1"),
    POISSON("pois", "lambda"),
    CHI_SQUARED("chisq", "df ncp!"),
    STUDENT_T("t", "df ncp!"),
    FISHER_F("f", "df1 df2 ncp!"),
    CAUCHY("cauchy", "location=0 scale=1"),
    LOGISTIC("logis", "location=0 scale=1"),
    LOG_NORMAL("lnorm", "meanlog=0 sdlog=1"),
    WEIBULL("weibull", "shape scale=1"),
    GEOMETRIC("geom", "prob"),
    NEGATIVE_BINOMIAL("nbinom", "size prob? mu?"),
    NEGATIVE_BINOMIAL_MEAN("nbinom", "size mu");

    private final String suffix;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // the list is unmodifiable
    private final List<String> parameters;

    Family(String suffix, String description) {
        this.suffix = suffix;
        this.description = description;
        Signature signature = Signature.of(description);
        boolean two = signature.size() > 1 && signature.parameter(1).need() != Signature.Need.REFUSED;
        String first = signature.parameter(0).name();
        this.parameters = two ? List.of(first, signature.parameter(1).name()) : List.of(first);
    }

    /** R's names for the one or two arguments of {@link #of}. */
    public List<String> parameters() {
        return parameters;
    }

    public boolean isDiscrete() {
        return switch (this) {
            case BINOMIAL, POISSON, GEOMETRIC, NEGATIVE_BINOMIAL, NEGATIVE_BINOMIAL_MEAN -> true;
            default -> false;
        };
    }

    /** Whether R's draws have its integer type, which can overflow. */
    public boolean drawsIntegers() {
        return isDiscrete() && this != NEGATIVE_BINOMIAL_MEAN;
    }

    /**
     * A family of one parameter ignores the second.
     *
     * @throws IllegalArgumentException naming the parameter that is invalid
     */
    public Distribution of(double first, double second) {
        return factory().of(first, second);
    }

    /** Makes a distribution from its parameters. */
    public interface Factory {
        Distribution of(double first, double second);
    }

    /** {@link #of} as a constant of a class of its own, so that the JIT can inline it and allocate nothing. */
    public Factory factory() {
        return switch (this) {
            case UNIFORM -> Uniform::of;
            case NORMAL -> Normal::of;
            case BINOMIAL -> Binomial::of;
            case BETA -> Beta::of;
            case GAMMA -> Gamma::of;
            case GAMMA_SCALE -> Gamma::ofScale;
            case EXPONENTIAL -> (rate, unused) -> Exponential.of(rate);
            case POISSON -> (lambda, unused) -> Poisson.of(lambda);
            case CHI_SQUARED -> (df, unused) -> ChiSquared.of(df);
            case STUDENT_T -> (df, unused) -> StudentT.of(df);
            case FISHER_F -> FisherF::of;
            case CAUCHY -> Cauchy::of;
            case LOGISTIC -> Logistic::of;
            case LOG_NORMAL -> LogNormal::of;
            case WEIBULL -> Weibull::of;
            case GEOMETRIC -> (prob, unused) -> Geometric.of(prob);
            case NEGATIVE_BINOMIAL -> NegativeBinomial::of;
            case NEGATIVE_BINOMIAL_MEAN -> NegativeBinomial::ofMean;
        };
    }

    String suffix() {
        return suffix;
    }

    String description() {
        return description;
    }

    /** The parameterisation that a call picks by the arguments it gives. */
    Family given(Predicate<String> has) {
        Family other = this == GAMMA ? GAMMA_SCALE : this == NEGATIVE_BINOMIAL ? NEGATIVE_BINOMIAL_MEAN : this;
        if (other == this) {
            return this;
        }
        boolean usual = has.test(parameters.get(1));
        boolean alternative = has.test(other.parameters.get(1));
        if (usual == alternative && (usual || this == NEGATIVE_BINOMIAL)) {
            throw new IllegalArgumentException("give either " + parameters.get(1) + " or " + other.parameters.get(1));
        }
        return alternative ? other : this;
    }
}
