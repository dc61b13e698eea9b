# Experiment: Accept-reject: drawing from a density
# Source: The Laplace example and its printed numbers are from the “simbook” notes by rubenfcasal on GitHub
# Needs R 3.6 or later, and no packages.

RNGkind("Mersenne-Twister", "Inversion", "Rejection")  # R's defaults
set.seed(54321)
laplace <- function(p) if (p < 0.5) log(2 * p) else -log(2 * (1 - p))

# Accept-reject, until 10000 are accepted
normal <- local({
  target <- function(x) dnorm(x)
  proposal.density <- function(x) exp(-abs(x)) / 2
  bound <- sqrt(2 * exp(1) / pi)
  kept <- list(x = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 10000) {
    u <- runif(1)
    x <- laplace(runif(1))
    n.proposals <- n.proposals + 1
    if (u * bound * proposal.density(x) <= target(x)) {
      n.accepted <- n.accepted + 1
      kept$x[n.accepted] <- x
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted, bound = bound)
})

ripple <- function(x) exp(-x^2 / 2) * (1 + sin(3 * x))

# Accept-reject, until 5000 are accepted
wavy <- local({
  target <- function(x) ripple(x)
  proposal.density <- function(x) dnorm(x)
  bound <- 5.013256549262071  # found by Sampler's search
  kept <- list(x = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 5000) {
    x <- rnorm(1)
    u <- runif(1)
    n.proposals <- n.proposals + 1
    if (u * bound * proposal.density(x) <= target(x)) {
      n.accepted <- n.accepted + 1
      kept$x[n.accepted] <- x
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted, bound = bound)
})

rate <- wavy$n.accepted / wavy$n.proposals
rate.error <- sqrt(rate * (1 - rate) / wavy$n.proposals)

report <- function(name, value, digits = 7) {
  cat(name, "=", format(value, digits = digits, trim = TRUE), "\n")
}

# Published: 13163
report("proposals", normal$n.proposals)

# Published: 0.2402948
report("rejected-share", 1 - normal$n.accepted / normal$n.proposals)

# Published: 1.315489
report("bound", normal$bound)

# Expected: 2 * sqrt(2 * pi), within 1e-04
report("bound-found", wavy$bound)

# Expected: sqrt(2 * pi), within 4 * wavy$bound * rate.error
report("area", wavy$bound * rate)

# Expected: 3 * exp(-9 / 2), within 4 * sd(wavy$x) / sqrt(5000)
report("wavy-mean", mean(wavy$x))
