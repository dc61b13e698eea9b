# Experiment: The cost of a rare condition
# Source: The m/q argument of course notes titled “BUGS-free adaptation of Levy pp.67ff”
# Needs R 3.6 or later, and no packages.

RNGkind("Mersenne-Twister", "Inversion", "Rejection")  # R's defaults
set.seed(1001)
m <- 500

# Rejection sampling, until 500 are accepted
common <- local({
  kept <- list(p = numeric(), heads = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 500) {
    p <- runif(1)
    heads <- rbinom(1, 1, p)
    n.proposals <- n.proposals + 1
    if (heads == 1) {
      n.accepted <- n.accepted + 1
      kept$p[n.accepted] <- p
      kept$heads[n.accepted] <- heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

# Rejection sampling, until 500 are accepted
rare <- local({
  kept <- list(p = numeric(), heads = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 500) {
    p <- runif(1)
    heads <- rbinom(1, 999, p)
    n.proposals <- n.proposals + 1
    if (heads == 500) {
      n.accepted <- n.accepted + 1
      kept$p[n.accepted] <- p
      kept$heads[n.accepted] <- heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

trials.sd <- function(q) sqrt(m * (1 - q)) / q

report <- function(name, value, digits = 7) {
  cat(name, "=", format(value, digits = digits, trim = TRUE), "\n")
}

# Expected: m / 0.5, within 4 * trials.sd(0.5)
report("common-cost", common$n.proposals)

# Expected: m / 0.001, within 4 * trials.sd(0.001)
report("rare-cost", rare$n.proposals)

# Expected: 2 / 3, within 4 * sd(common$p) / sqrt(m)
report("common-mean", mean(common$p))

# Expected: 501 / 1001, within 4 * sd(rare$p) / sqrt(m)
report("rare-mean", mean(rare$p))
