package org.sampler.compile;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.random.FastStream;

/**
 * Writes expressions from a small grammar, over the names of definitions.R and a variable x. In a template, S stands
 * for one number, V for a vector, B for a condition, P for a probability and N for a small count.
 */
final class RandomPrograms {
    private static final Pattern HOLE = Pattern.compile("\\b[SVBPN]\\b");

    private static final List<String> NUMBERS =
            split("x; x; x; x; 0; 1; 2; -1; 0.5; 2.75; 3L; 46341L; TRUE; pi; 1e300; Inf; y[2]; counts[3]");
    private static final List<String> VECTORS = split("y; counts; dose; cured; 1:4; c(x, 2); x * dose; y > x");
    private static final List<String> SCALAR_FORMS = split("""
            S + S; S - S; S * S; S / S; S^S; S^2; S %% S; S %/% S; -S; +S; B; N; P; abs(S); sign(S); sqrt(abs(S)); \
            exp(S); expm1(S); log(S); log(P, 2); log1p(P); log2(P); log10(P); sin(S); cos(S); tan(S); atan(S); \
            floor(S); ceiling(S); round(S); round(S, 1); gamma(P); lgamma(S); digamma(P); beta(P, 2); lbeta(2, P); \
            choose(7, N); lchoose(7, N); factorial(N); min(S, S); max(S, V); pmin(S, S); pmax(S, 0L); \
            if (B) S else S; if (B) S else S; ifelse(B, S, S); sum(V); sum(V, S); prod(V); mean(V); var(V); sd(V); \
            median(V); quantile(V, P); min(V); max(V); length(V); which.max(V); which.min(V); V[N]; V[1]; V[S]; \
            cor(y, y^2 + S); huber(S); huber(k = P, S); inverse.logit(S); (function(a, b = a * 2) b - a)(S); \
            (function(a, b) b - a + b)(S, S); (function(a, b) if (B) a else b)(S, S); (function(x) x + S)(S); \
            { a <- S\\n a * a + S }; { a <- S\\n if (B) a <- S\\n a }; { x <- S\\n f <- function() x\\n x <- S\\n f() }; \
            { if (B) a <- V else a <- V\\n sum(a) }; dnorm(S, S, P); dbinom(N, 5, P); dbinom(2, 5, P, log = TRUE); \
            pnorm(S, lower.tail = FALSE); qlogis(P); dgamma(S, 2, scale = P); ppois(N, S); dexp(S, S, TRUE); \
            optimize(function(z) (z - P)^2, c(0, 1))$minimum; sum(likelihood(P))""");
    private static final List<String> VECTOR_FORMS = split("""
            V + S; S * V; V / V; V - V; V^2; V %% 2L; -V; V > S; V == V; !(V < S); V > 1 & V < 4; V > 1 | B; abs(V); \
            exp(V); log(abs(V)); round(V); c(S, S); c(V, S); c(B, N); 1:N; N:N; seq_len(N); seq(0, 1, length.out = 3); \
            rep(S, N); rep(V, 2); rev(V); sort(V); order(V); unique(V); head(V, N); tail(V, 2); cumsum(V); cumprod(V); \
            diff(V); range(V); which(V > S); V[-1]; V[c(1, N)]; y[y > S]; V[TRUE]; ifelse(V > S, V, S); pmin(V, S); \
            pmax(V, V); huber(V); sapply(V, function(v) v + S); sapply(1:3, inverse.logit); replicate(N, S); \
            replicate(3, S); if (B) V else V; if (B) S else V; dnorm(V, S); dpois(counts, P, log = TRUE); plogis(V); \
            tabulate(c(N, N), 4)""");
    private static final List<String> CONDITIONS = split("""
            S < S; S > S; S <= S; S >= S; N == N; N != S; !B; B && B; B || B; B & B; B | B; any(V > S); all(V < S)""");
    private static final List<String> SCALAR_DRAWS = split("""
            runif(1); runif(1, -1, P); runif(1, S, S); rnorm(1); rnorm(1, S, P); rexp(1, P); rbinom(1, 10, P); \
            rbinom(1, 500, 0.3); rbinom(1, N, 0.5); rpois(1, 40 * P); rgamma(1, 3 * P); rbeta(1, P, 2); rt(1, 3); \
            rchisq(1, N); rf(1, 3, 4); rcauchy(1); rlogis(1, S); rlnorm(1); rweibull(1, 2); rgeom(1, P); \
            rnbinom(1, 3, mu = P); sample(6, 1); sample(V, 1); sample(N, 1); sample(y, 1, prob = y); \
            sample(0:1, 1, prob = c(P, 0.5))""");
    private static final List<String> VECTOR_DRAWS = split("""
            runif(3); runif(N); rnorm(4, V); rnorm(V); rnorm(3, S, P); rbinom(5, 1, P); rpois(8, y); rexp(N, P); \
            sample(V); sample(5); sample(V, 2); sample(V, N, replace = TRUE); sample(y, 3, TRUE, y); sample(8, 3, prob = y)""");

    private final RandomGenerator random;
    private final boolean drawing;

    RandomPrograms(long seed, boolean drawing) {
        this.random = FastStream.seeded(seed);
        this.drawing = drawing;
    }

    String fill(String template, int depth) {
        return HOLE.matcher(template)
                .replaceAll(hole ->
                        Matcher.quoteReplacement("(" + fill(pick(forms(hole.group(), depth)), depth - 1) + ")"));
    }

    private List<String> forms(String hole, int depth) {
        boolean leaf = depth <= 0 || random.nextInt(5) == 0;
        boolean draws = drawing && depth >= 0 && random.nextInt(4) == 0;
        return switch (hole) {
            case "S" -> draws ? SCALAR_DRAWS : leaf ? NUMBERS : SCALAR_FORMS;
            case "V" -> draws ? VECTOR_DRAWS : leaf ? VECTORS : VECTOR_FORMS;
            case "B" -> leaf ? List.of("x > 0", "x < 0.5", "TRUE", "FALSE") : CONDITIONS;
            case "P" -> leaf ? List.of("0.25", "plogis(x)") : List.of("plogis(S)");
            default -> draws ? List.of("sample(3, 1)", "rpois(1, 2)") : List.of("1", "2L", "3", "1 + (x > 0)");
        };
    }

    private String pick(List<String> forms) {
        return forms.get(random.nextInt(forms.size()));
    }

    private static List<String> split(String forms) {
        return List.of(forms.replace("; ", "\t").replace("\\n", ";").split("\t"));
    }
}
