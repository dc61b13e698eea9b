# Prints: workload, peer, nanoseconds per unit (best of 3, CPU time).
best <- function(workload, peer, units, job) {
  seconds <- min(replicate(3, sum(system.time(job())[1:2])))
  cat(sprintf("%s\t%s\t%.2f\n", workload, peer, seconds / units * 1e9))
}
set.seed(0)
