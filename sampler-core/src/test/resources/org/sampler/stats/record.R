# Records R's histograms of seeded data. Run it in this folder: Rscript record.R
# Each line written is: data, the cells asked for (0 for the default), breaks and counts.
set.seed(7)
line <- function(x, cells) {
  h <- hist(x, breaks = if (cells == 0) "Sturges" else cells, plot = FALSE)
  paste(sapply(list(x, cells, h$breaks, h$counts), paste, collapse = " "), collapse = "\t")
}
random <- replicate(150, {
  x <- signif((rnorm(sample(2:17, 1)) + sample(c(0, 3, -40), 1)) * 10^runif(1, -4, 6), sample(2:4, 1))
  line(x, sample(c(0, 0, 1:20), 1))
})
writeLines(c(random, sapply(list(0, 1, -3, 250, 0.02, 0:10 / 10, 0:1), line, 0)), "histograms.tsv")
