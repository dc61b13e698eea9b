# Records what R gives for cases.txt and for seeded random expressions. Run it in this folder:
#   Rscript record.R [how many random expressions] [their seed]
# Each line written is: expression, type (or "error"), values, and the next uniform of the stream.
options(warn = -1)
settings <- as.integer(c(commandArgs(TRUE), NA, NA))

outcome <- function(text) {
  set.seed(1)
  value <- tryCatch(eval(str2lang(text), new.env(parent = as.environment("package:stats"))), error = identity)
  if (!is.numeric(value) && !is.logical(value)) return(paste(text, "error", "", "", sep = "\t"))
  digits <- sub("^NA$", "NaN", sprintf("%.15g", as.double(value)))
  paste(text, typeof(value), paste(digits, collapse = " "), sprintf("%.15g", runif(1)), sep = "\t")
}

# In a template, V is any vector, S a single number, N a small count, L a logical vector and O an operator.
# Operators are pasted together without parentheses, so that precedence is tested too.
leaves <- list(
  V = c("1:4", "c(2.5, -1, 0)", "c(TRUE, FALSE)", "runif(3)", "rnorm(2)", "rpois(4, 3)", "c(3L, 1L, 3L)", "0.75", "2L",
        "c(1, NaN, Inf)", "seq_len(0)"),
  S = c("0", "1", "2", "3L", "0.5", "1.25", "7", "TRUE", "F", "pi", "runif(1)", "rexp(1)"),
  N = c("0", "1", "2", "3", "2L", "4", "sample(3, 1)"),
  L = c("TRUE", "c(TRUE, FALSE)", "runif(3) < 0.5", "FALSE"),
  O = c("+", "-", "*", "/", "^", "%%", "%/%", "+", "-", "*", "&", "|"))
templates <- list(
  V = c(rep("<V> <O> <V>", 10), "(<V> <O> <V>)", "-<V>", "(!<V>)", "(<L>)", "<S>", "(<N>):(<N>)", "c(<V>, <V>)",
        "(<V>)[<N>]", "(<V>)[-<N>]", "(<V>)[<L>]", "ifelse(<L>, <V>, <V>)", "(if (<S> > <S>) <V> else <V>)",
        "rep(<V>, <N>)", "rep(<V>, each = <N>)", "rep(<V>, length.out = <N>)", "seq(<S>, <S>, length.out = <N>)",
        "seq(<S>, 9, by = <N>)", "seq(<N>, <N>)", "head(<V>, <N>)", "tail(<V>, -<N>)", "pmin(<V>, <V>)",
        "pmax(<V>, <V>)", "round(<V>, <N>)", "log(<V>, <S>)", "which(<L>)", "sample(<V>)", "sample(<V>, <N>, TRUE)",
        "quantile(<V>, 0.3)", "c(table(<V>))", "tabulate(<V>, <N>)", "rnorm(<N>, <V>)", "dnorm(<V>, <V>)",
        "pexp(<V>, <S>)", "rbinom(<N>, <N>, 0.4)", "choose(<V>, <N>)", "sapply(<V>, function(v) v <O> <S>)",
        "replicate(<N>, <S>)", "(function(a, b = <V>) b <O> a)(<V>)", "(function(a, b) c(b, a))(<V>, <V>)",
        "{ v <- <V>; v <O> rev(v) }",
        paste0(c("abs", "sign", "sqrt", "exp", "log", "log1p", "atan", "floor", "ceiling", "round", "lgamma", "rev", "sort",
                 "order", "unique", "cumsum", "cumprod", "diff", "range", "which.min", "which.max"), "(<V>)")),
  S = c("<S> <O> <S>", "(<S> <O> <S>)", "(<S> && <S>)", "(<S> || <S>)",
        paste0(c("sum", "prod", "mean", "median", "min", "max", "length", "var", "sd", "any", "all"), "(<V>)")),
  N = leaves$N,
  L = paste("(<V>)", c("<", "<=", ">", ">=", "==", "!="), "(<V>)"),
  O = leaves$O)

grow <- function(kind, depth) {
  text <- sample(if (depth == 0 || runif(1) < 0.15) leaves[[kind]] else templates[[kind]], 1)
  while ((at <- regexpr("<[VSNLO]>", text)) > 0) {
    regmatches(text, at) <- grow(substr(text, at + 1, at + 1), depth - 1)
  }
  text
}

set.seed(if (is.na(settings[2])) 2027 else settings[2])
random <- unique(replicate(if (is.na(settings[1])) 1000 else settings[1], grow("V", 3)))
cases <- grep("^#", readLines("cases.txt"), value = TRUE, invert = TRUE)
writeLines(vapply(cases, outcome, ""), "cases.tsv")
writeLines(vapply(random, outcome, ""), "random.tsv")
