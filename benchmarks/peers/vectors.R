# Times R on each line of vectors.txt.
source("peers/best.R")
n <- 1e7
u <- runif(n)
k <- rev(seq_len(n))
for (line in readLines("vectors.txt")) best(line, "R", n, function() eval(str2lang(line)))
