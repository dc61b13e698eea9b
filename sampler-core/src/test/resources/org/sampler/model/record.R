# Fills in the quantiles of targets.tsv by the midpoint rule between `from` and `to`, which hold all but a trace of
# the mass. Run `Rscript record.R` in this folder.
source("definitions.R")
levels <- c(q01 = 0.01, q10 = 0.1, q25 = 0.25, q50 = 0.5, q75 = 0.75, q90 = 0.9, q99 = 0.99)
targets <- read.delim("targets.tsv", colClasses = "character", quote = "")[1:6]
quantiles <- function(target, cells = 50000) {
  f <- function(x) NULL
  body(f) <- str2lang(target[["expression"]])
  edges <- seq(eval(str2lang(target[["from"]])), eval(str2lang(target[["to"]])), length.out = cells + 1)
  values <- vapply(edges[-1] / 2 + edges[-(cells + 1)] / 2, f, 0)
  weights <- if (target[["scale"]] == "DENSITY") values / max(values) else exp(values - max(values))
  sprintf("%.17g", approx(c(0, cumsum(weights)) / sum(weights), edges, levels, ties = "ordered")$y)
}
targets[names(levels)] <- t(apply(targets, 1, quantiles))
write.table(targets, "targets.tsv", sep = "\t", quote = FALSE, row.names = FALSE)
