# Records what R gives, so that the tests need no R. Run `Rscript record.R` in this folder.
# A distribution is written as its family and parameters: "beta 3 1.3". Several, joined by commas, take turns.

numbers <- function(x) paste(sprintf("%.17g", x), collapse = " ")
words <- function(text) strsplit(text, " ")[[1]]
record <- function(file, columns, rows) {
  writeLines(c(paste0("# ", R.version.string, ", by record.R: ", columns), unlist(rows)), file)
}
row <- function(...) paste(..., sep = "\t")

apply.family <- function(prefix, distribution, x, ...) {
  family <- words(distribution)[1]
  parameters <- as.list(as.numeric(words(distribution)[-1]))
  if (grepl(".", family, fixed = TRUE)) names(parameters) <- c("", sub(".*[.]", "", family))
  do.call(paste0(prefix, sub("[.].*", "", family)), c(list(x), parameters, list(...)))
}

# Sums that notice a change to any one draw, then the next uniform, which shows where the stream stands.
digest <- function(x) {
  place <- seq_along(x)
  finite <- is.finite(x) & x != 0
  numbers(c(sum(place * floor(abs(ifelse(finite, x, 0)) %% 65521)), sum((place * sign(x) * log(abs(x)))[finite]),
            x[1], x[length(x)], runif(1)))
}

ordinary <- c(
  "unif -1 3", "norm 1 2", "lnorm 0.5 1.5", "exp 2.5", "weibull 0.7 2", "weibull 3 0.5", "cauchy 1 2", "logis -1 0.5",
  "gamma 0.05 1", "gamma 0.9 2", "gamma 1 1", "gamma 2.5 3", "gamma.scale 8 2", "gamma 400 0.1", "chisq 1", "chisq 7",
  "beta 0.5 0.5", "beta 0.1 4", "beta 4 0.7", "beta 1 1", "beta 3 1.3", "beta 2 2", "beta 80 300",
  "t 1", "t 2.5", "t 300", "t Inf", "f 3 8", "f 1 40", "pois 0.1", "pois 9.9", "pois 10", "pois 37.5", "pois 1e5",
  "binom 1 0.5", "binom 10 0.3", "binom 50 0.9", "binom 60 0.5", "binom 999 0.02", "binom 999 0.6", "binom 5000 0.3",
  "geom 0.3", "geom 0.001", "nbinom 3 0.4", "nbinom 0.5 0.05", "nbinom.mu 2.5 30")
degenerate <- c(
  "unif 2 2", "norm 3 0", "lnorm 1 0", "cauchy 2 0", "logis 2 0", "weibull 2 0", "exp Inf", "gamma 0 1", "gamma 2 0",
  "gamma.scale 2 0", "chisq 0", "beta 0 0", "beta 0 2", "beta 2 0", "beta Inf 2", "beta Inf Inf", "f Inf 5", "f 5 Inf",
  "f Inf Inf", "pois 0", "binom 0 0.5", "binom 7 0", "binom 7 1", "geom 1", "nbinom 3 1", "nbinom.mu 3 0", "nbinom.mu Inf 3")
extreme <- c(
  "gamma 0.001 1", "gamma 1e9 1", "beta 0.002 0.003", "beta 1e6 2e6", "pois 1e12", "binom 1e6 0.5", "binom 1e9 0.3",
  "binom 2e9 1e-8", "binom 3e9 0.7", "binom 1e12 1e-11", "geom 1e-9")
changing <- c(
  "binom 10 0.3,binom 200 0.4,binom 200 0.6,binom 5 0,binom 11 0.3", "pois 3,pois 50,pois 8,pois 0,pois 12,pois 12",
  "gamma 0.5 1,gamma 2 1,gamma 20 1,gamma 2 3,gamma 5 1", "beta 2 3,beta 3 2,beta 0.5 2,beta 2 0.5,beta 0 0")

draws <- function(distributions, seed, n) {
  set.seed(seed)
  turns <- strsplit(distributions, ",")[[1]]
  x <- if (length(turns) == 1) apply.family("r", turns, n) else sapply(rep_len(turns, n), apply.family, prefix = "r", x = 1)
  row(distributions, seed, as.integer(n), digest(x))
}
every <- c(ordinary, degenerate, extreme, changing)
# These have branches that only one draw in thousands takes.
rarely.branching <- c("gamma 1 1", "gamma 5 1", "gamma 14 1", "pois 10", "pois 60", "binom 200 0.5", "exp 1", "norm 0 1")
record("draws.tsv", "distributions, seed, n, digest", c(
  Map(draws, every, seq_along(every) - 20, 2000), Map(draws, rarely.branching, .Machine$integer.max, 1e5)))

both.tails <- function(prefix, distribution, plain, logged) c(
  apply.family(prefix, distribution, plain), apply.family(prefix, distribution, plain, lower.tail = FALSE),
  apply.family(prefix, distribution, logged, log.p = TRUE),
  apply.family(prefix, distribution, logged, lower.tail = FALSE, log.p = TRUE))
probabilities <- function(distribution, points) lapply(unique(points), function(x) row(distribution, numbers(x), numbers(c(
  apply.family("d", distribution, x), apply.family("d", distribution, x, log = TRUE), both.tails("p", distribution, x, x)))))
spread <- function(distribution) c(0, signif(c(
  apply.family("q", distribution, c(1e-30, 0.4)), apply.family("q", distribution, 1e-30, lower.tail = FALSE)), 5))
points <- c("norm 3 0", "gamma 0 1", "pois 0", "binom 0 0.5", "binom 7 0", "binom 7 1", "geom 1", "nbinom 3 1", "nbinom.mu Inf 3")
record("probabilities.tsv", "distribution, x, then d, log d, lower, upper, log lower, log upper", c(
  lapply(ordinary, function(d) probabilities(d, spread(d))), lapply(c(points, "f 5 Inf", "f Inf 5"), probabilities, c(-1, 0, 1, 7))))

record("quantiles.tsv", "distribution, p, then lower, upper, and both again given log p", lapply(ordinary, function(d)
  lapply(c(0, if (grepl("^f ", d)) 0.01 else 1e-12, 0.3), function(p) row(d, p, numbers(both.tails("q", d, p, log(p)))))))

# Weights are `1 + (i * i) %% cycle` for i from 1, with a zero wherever that is 2; a cycle of 0 means none.
sampled <- function(kind, n, size, replace, cycle) {
  suppressWarnings(set.seed(size, sample.kind = kind))
  weights <- if (cycle > 0) 1 + seq_len(n)^2 %% cycle
  if (cycle > 0) weights[weights == 2] <- 0
  row(toupper(kind), numbers(n), size, replace, cycle, digest(sample.int(n, size, replace, weights)))
}
record("samples.tsv", "kind, n, size, replace, cycle, digest", lapply(c("Rejection", "Rounding"), function(kind) c(
  Map(sampled, kind, c(1, 6, 32768, 65536, 65537, 2^31 - 1, 2^31, 1e12, 4e15), 1000, TRUE, 0),
  Map(sampled, kind, c(1000, 5000, 1e5, 1e7, 1e7 + 1, 1e12), 1000, FALSE, 0),
  Map(sampled, kind, c(2, 7, 50, 200, 201, 1000, 1000), 1000, TRUE, c(1, 1, 7, 1, 1, 13, 997)),
  Map(sampled, kind, c(9, 50, 2000, 3000, 500, 1e8), c(9, 20, 1000, 1000, 1, 1), FALSE, c(1, 7, 13, 997, 13, 0)))))

special <- function(name, ...) unlist(Map(function(...) row(name, numbers(c(...)), numbers(suppressWarnings(get(name)(...)))), ...))
x <- c(-20.3, -2, -0.5, 0, 1e-9, 0.3, 0.999, 1, 1.7, 2, 2.001, 5, 9.5, 10.5, 33.3, 170, 1e5, 1e200, Inf)
pairs <- function(name, a, b) special(name, rep(a, each = length(b)), b)
shapes <- c(0, 0.01, 2.5, 40, 1e9)
edges <- c(-Inf, -2, -0.5, 0, 1, 3, Inf, NaN)
record("../math/special.tsv", "function, arguments, value", c(
  lapply(c("gamma", "lgamma", "digamma", "trigamma", "factorial"), special, x),
  lapply(c("beta", "lbeta"), pairs, c(-1, shapes), shapes),
  lapply(c("choose", "lchoose"), pairs, c(-3, -0.5, 0, 4.5, 50, 1000), c(-1, 0, 3, 25, 31, 48)), pairs("^", edges, edges)))
