# Times R on the files of models/.
source("peers/best.R")

best("step-prior", "R loop", 2e5, function() {
  kept <- numeric(2e5); k <- 0
  for (i in 1:2e5) {
    p <- if (runif(1) < 1/3) runif(1, 0, .5) else runif(1, .5, 1)
    if (rbinom(1, 10, p) == 5) { k <- k + 1; kept[k] <- p }
  }
})
best("step-prior", "R vectorised", 2e6, function() {
  p <- (runif(2e6) + (runif(2e6) >= 1/3)) / 2
  p[rbinom(2e6, 10, p) == 5]
})
best("rare-event", "R vectorised", 2e6, function() {
  p <- runif(2e6)
  p[rbinom(2e6, 999, p) == 500]
})
best("abc-normal", "R vectorised", 2e5, function() {
  mu <- rnorm(2e5, 0, 3)
  mu[abs(rowMeans(matrix(rnorm(2e5 * 20, mu), ncol = 20)) - 1.2) < .05]
})
best("accept-reject-beta", "R vectorised", 1e6, function() {
  x <- runif(1e6)
  x[runif(1e6) * 2.2 <= dbeta(x, 3, 1.3)]
})
best("birthdays", "R replicate", 4e4, function() replicate(4e4, {
  people <- sample(10:40, 1)
  length(unique(sample(365, people, replace = TRUE))) < people
}))
best("cards", "R replicate", 1e5, function() replicate(1e5, sum(sample(52, 5) <= 4) >= 2))
