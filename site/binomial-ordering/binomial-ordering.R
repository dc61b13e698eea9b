# Experiment: Radio and television: conditioning by rejection
# Source: Course notes titled “BUGS-free adaptation of Levy pp.67ff”
# Needs R 3.6 or later, and no packages.

RNGkind("Mersenne-Twister", "Inversion", "Rejection")  # R's defaults
set.seed(0)
prior <- function(x) ifelse(x < 0 | x >= 1, 0, ifelse(x <= 0.5, 2 / 3, 4 / 3))
step.prior <- function() if (runif(1) < 1 / 3) runif(1, 0, 0.5) else runif(1, 0.5, 1)
observed <- 5

# Rejection sampling, with 1000 proposals
joint <- local({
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
    if (n.heads == observed) {
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted, list(all = trials))
})

# Rejection sampling, until 1000 are accepted
conditional <- local({
  kept <- list(parameter = numeric(), n.heads = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    parameter <- step.prior()
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    if (n.heads == observed) {
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

# Rejection sampling, until 1000 are accepted
predictive <- local({
  kept <- list(parameter = numeric(), n.heads = numeric(), next.flip = numeric(), next.ten = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    parameter <- step.prior()
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    if (n.heads == observed) {
      next.flip <- rbinom(1, 1, parameter)
      next.ten <- rbinom(1, 10, parameter)
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
      kept$next.flip[n.accepted] <- next.flip
      kept$next.ten[n.accepted] <- next.ten
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

# Rejection sampling, until 1000 are accepted
flat <- local({
  kept <- list(parameter = numeric(), n.heads = numeric(), next.flip = numeric(), next.ten = numeric())
  n.proposals <- 0
  n.accepted <- 0
  while (n.accepted < 1000) {
    parameter <- runif(1)
    n.heads <- rbinom(1, 10, parameter)
    n.proposals <- n.proposals + 1
    if (n.heads == observed) {
      next.flip <- rbinom(1, 1, parameter)
      next.ten <- rbinom(1, 10, parameter)
      n.accepted <- n.accepted + 1
      kept$parameter[n.accepted] <- parameter
      kept$n.heads[n.accepted] <- n.heads
      kept$next.flip[n.accepted] <- next.flip
      kept$next.ten[n.accepted] <- next.ten
    }
  }
  c(kept, n.proposals = n.proposals, n.accepted = n.accepted)
})

moment <- function(a, b) beta(a + 1, b + 1) * (4 / 3 - 2 / 3 * pbeta(0.5, a + 1, b + 1))
exact.heads <- choose(10, 0:10) * moment(0:10, 10:0)
posterior <- function(x) prior(x) * x^5 * (1 - x)^5 / moment(5, 5)
exact.mean <- moment(6, 5) / moment(5, 5)
exact.next <- choose(10, 0:10) * moment(5:15, 15:5) / moment(5, 5)
exact.flat <- choose(10, 0:10) * beta(6:16, 16:6) / beta(6, 6)

report <- function(name, value, digits = 7) {
  cat(name, "=", format(value, digits = digits, trim = TRUE), "\n")
}

# Published: 0.6327543 0.9541039 0.9723376 0.5308931 0.3435114 0.7488496
report("first-parameters", head(joint$all$parameter))

# Published: 7 10 10 7 3 7
report("first-heads", head(joint$all$n.heads))

# Published: 0.6060713 0.5867212 0.6902469 0.3790515 0.6589818 0.6864334
report("first-accepted", head(joint$parameter))

# Published: 5 5 5 5 5 5
report("first-accepted-heads", head(joint$n.heads))

# Published: 0.5416498
report("posterior-mean", mean(joint$parameter))

# Published: 101
report("accepted", joint$n.accepted)

# Published: 0.4068706 0.6488521 0.6887383 0.4396943 0.6328017 0.7660318 0.4286530 0.5677014 0.5352043 0.5115680 0.4732038 0.3927676 0.4483952 0.6241509 0.6795873 0.5309849 0.7031046 0.5154484 0.6745366 0.6310864
report("first-twenty", conditional$parameter[1:20])

# Published: 0.5828332 0.5239234 0.2919434 0.3869844 0.5683187 0.5941923 0.6094865 0.6496907 0.5636408 0.6090278
report("predictive-parameters", head(predictive$parameter, 10))

# Published: 0 1 0 1 0 1 0 1 0 1
report("predictive-flips", head(predictive$next.flip, 10))

# Published: 7 6 2 2 5 7 6 7 4 5
report("predictive-tens", head(predictive$next.ten, 10))

# Published: 0.552
report("eleventh-flip", mean(predictive$next.flip))

# Published: 0.5043839
report("flat-mean", mean(flat$parameter))

# Published: 0.489
report("flat-eleventh-flip", mean(flat$next.flip))

# Expected: c(1 / 11, 0.53759765625)
report("exact-acceptance-and-mean", c(exact.heads[observed + 1], exact.mean))

# Expected: c(0.180043, 0.183544, 0.180043, 0.165039), within 5e-07
report("exact-predictions", c(exact.next[6:7], exact.flat[6:7]))
