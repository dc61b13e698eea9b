# Experiment: Approximate Bayesian computation
# Source: Yearly counts of great inventions and discoveries, 1860 to 1959, from The World Almanac and Book of Facts (1975), as R's “discoveries” data set gives them
# Needs R 3.6 or later, and no packages.

RNGkind("Mersenne-Twister", "Inversion", "Rejection")  # R's defaults
set.seed(1860)
century <- read.csv("discoveries.csv", colClasses = "numeric")
years <- length(century$count)
total <- sum(century$count)

# Rejection sampling, until 1000 are accepted
loose <- local({
  kept <- list(rate = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    rate <- rgamma(1, shape = 4, rate = 1)
    counts <- rpois(years, rate)
    n.proposals <- n.proposals + 1
    if (abs(sum(counts) - total) <= 60) {
      n.accepted <- n.accepted + 1
      kept$rate[n.accepted] <- rate
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

# Rejection sampling, until 1000 are accepted
tight <- local({
  kept <- list(rate = numeric(), variance = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    rate <- rgamma(1, shape = 4, rate = 1)
    counts <- rpois(years, rate)
    n.proposals <- n.proposals + 1
    if (abs(sum(counts) - total) <= 5) {
      variance <- var(counts)
      n.accepted <- n.accepted + 1
      kept$rate[n.accepted] <- rate
      kept$variance[n.accepted] <- variance
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

posterior <- function(x) dgamma(x, 4 + total, 1 + years)
abc.moment <- function(tolerance, k) { totals <- (total - tolerance):(total + tolerance); weight <- dnbinom(totals, size = 4, prob = 1 / (1 + years)); sum(weight * exp(lgamma(4 + totals + k) - lgamma(4 + totals))) / sum(weight) / (1 + years)^k }
abc.sd <- function(tolerance) sqrt(abc.moment(tolerance, 2) - abc.moment(tolerance, 1)^2)

report <- function(name, value, digits = 7) {
  cat(name, "=", format(value, digits = digits, trim = TRUE), "\n")
}

# Expected: c(abc.moment(60, 1), abc.moment(5, 1)), within 4 * c(abc.sd(60), abc.sd(5)) / sqrt(1000)
report("means", c(mean(loose$rate), mean(tight$rate)))

# Expected: c(abc.sd(60), abc.sd(5)), within 4 * c(abc.sd(60), abc.sd(5)) / sqrt(2000)
report("spreads", c(sd(loose$rate), sd(tight$rate)))
