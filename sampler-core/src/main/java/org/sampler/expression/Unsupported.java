package org.sampler.expression;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The R functions that notes use most and that are left out, each with what to write instead. */
final class Unsupported {
    private Unsupported() {}

    static Optional<String> refusal(String name) {
        return Optional.ofNullable(remedy(name)).map(remedy -> "R's '" + name + "' is not supported: " + remedy);
    }

    private static @Nullable String remedy(String name) {
        return switch (name) {
            case "return", "invisible" -> "a function's value is its last expression, so use if ... else";
            case "set.seed", "RNGkind" -> "seed the stream with a line such as seed = 1";
            case "library", "require", "source" -> "there are no packages; define what you need with let";
            case "print", "cat", "paste", "paste0", "sprintf", "format", "message" ->
                "show values with a check or in the prose";
            case "plot", "hist", "curve", "lines", "points", "barplot", "abline" -> "draw with a figure.NAME.plot key";
            case "read.csv", "read.table", "scan" -> "read a CSV file with a data.NAME key";
            case "list", "data.frame", "names", "unlist", "unname" ->
                "there are no lists or names; give each vector its own let";
            case "matrix",
                    "array",
                    "cbind",
                    "rbind",
                    "t",
                    "dim",
                    "outer",
                    "apply",
                    "rowMeans",
                    "colMeans",
                    "rowSums",
                    "colSums" -> "there are no matrices; use sapply() or replicate() with one number for each result";
            case "nrow", "ncol", "NROW" -> "use length() on a column";
            case "lapply", "vapply", "mapply", "Map", "Vectorize", "do.call" -> "use sapply()";
            case "Reduce", "Recall", "Filter" -> "use cumsum(), cumprod(), x[condition] or a rejection step";
            case "switch", "stop", "stopifnot", "tryCatch", "missing" -> "use if ... else";
            case "local", "with", "force" -> "use braces, as in { a <- 1; a + 1 }";
            case "numeric", "integer", "double", "logical", "vector" -> "write rep(0, n)";
            case "as.numeric", "as.double", "as.vector" -> "write c(x), or 1 * x for logical values";
            case "as.integer", "trunc" -> "write sign(x) * floor(abs(x))";
            case "is.na", "is.nan", "is.finite", "is.null", "na.omit" ->
                "there are no missing values; na.rm = TRUE drops NaN";
            case "seq_along" -> "write seq_len(length(x))";
            case "seq.int", "rep_len", "rep.int", "sample.int" -> "use " + name.substring(0, name.length() - 4) + "()";
            case "optimise", "optim", "nlm" -> "use optimize(), in one variable";
            case "cov" -> "write var(x, y)";
            case "IQR" -> "write diff(quantile(x, c(0.25, 0.75)))";
            case "summary", "fivenum" -> "use quantile() and mean()";
            case "weighted.mean" -> "write sum(w * x) / sum(w)";
            case "prop.table", "proportions" -> "write x / sum(x)";
            case "ecdf" -> "write function(q) mean(x <= q)";
            case "append" -> "use c()";
            case "signif" -> "use round(); a published number is compared at its own digits";
            case "xor" -> "write a != b";
            case "isTRUE", "identical", "all.equal" -> "write all(a == b)";
            case "asin" -> "write atan(x / sqrt(1 - x^2))";
            case "acos" -> "write pi / 2 - atan(x / sqrt(1 - x^2))";
            case "sinh", "cosh", "tanh" -> "write it with exp()";
            case "lfactorial" -> "write lgamma(x + 1)";
            case ".Machine" -> "write the number, such as 2^-52";
            default -> null;
        };
    }
}
