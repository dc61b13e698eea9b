# Times a loop over set.seed on the files of seeds/.
source("peers/best.R")
search <- function(workload, peer, seeds, published, compute) best(workload, peer, seeds, function() {
  for (seed in seq_len(seeds)) {
    set.seed(seed)
    if (all(abs(compute() - published) < 5e-8)) stop("seed ", seed, " fits")
  }
})
posterior <- function(kept) c(mean(kept), sd(kept))

search("three-draws", "R loop", 2e5, c(0.1234567, -0.7654321, 1.357911), function() rnorm(3))
search("acceptance", "R loop", 200, c(0.5012345, 0.1376543), function() {
  kept <- numeric(1000); k <- 0
  for (i in 1:1000) {
    p <- runif(1)
    if (rbinom(1, 10, p) == 5) { k <- k + 1; kept[k] <- p }
  }
  posterior(kept[seq_len(k)])
})
search("poll", "R loop", 400, c(0.5012345, 0.04076543), function() {
  p <- rbeta(10000, 45, 55)
  posterior(p[rbinom(10000, 50, p) == 30])
})
