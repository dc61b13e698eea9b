# Experiment: When the seed is lost
# Source: Course notes titled “BUGS-free adaptation of Levy pp.67ff”
# Needs R 3.6 or later, and no packages.

RNGkind("Mersenne-Twister", "Inversion", "Rejection")  # R's defaults
set.seed(1)
step.prior <- function() if (runif(1) < 1 / 3) runif(1, 0, 0.5) else runif(1, 0.5, 1)

# Rejection sampling, with 1000 proposals
joint <- local({
  kept <- list(parameter = numeric(), n.heads = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.proposals < 1000) {
    parameter <- step.prior()
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    if (n.heads == 5) {
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

# Rejection sampling, until 1000 are accepted
predictive <- local({
  kept <- list(parameter = numeric(), n.heads = numeric(), next.flip = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    parameter <- step.prior()
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    if (n.heads == 5) {
      next.flip <- rbinom(1, 1, parameter)
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
      kept$next.flip[n.accepted] <- next.flip
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

set.seed(0)

# Rejection sampling, with 1000 proposals
recovered <- local({
  kept <- list(parameter = numeric(), n.heads = numeric())
  trials <- list(parameter = numeric(), n.heads = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.proposals < 1000) {
    parameter <- step.prior()
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    trials$parameter[n.proposals] <- parameter
    trials$n.heads[n.proposals] <- n.heads
    if (n.heads == 5) {
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted, list(all = trials))
})

moment <- function(a, b) beta(a + 1, b + 1) * (4 / 3 - 2 / 3 * pbeta(0.5, a + 1, b + 1))
exact <- moment(6, 5) / moment(5, 5)

report <- function(name, value, digits = 7) {
  cat(name, "=", format(value, digits = digits, trim = TRUE), "\n")
}

# Published, from an unknown seed: 0.5416498
report("posterior-mean", mean(joint$parameter))

# Published, from an unknown seed: 0.552
report("eleventh-flip", mean(predictive$next.flip))

# Published: 0.6327543 0.9541039 0.9723376
report("first-draws", head(recovered$all$parameter, 3))

# Published: 0.5416498
report("recovered-mean", mean(recovered$parameter))
