# Prints the published numbers of each experiment here, from the R code in its lines that start with "#|".
out <- function(v) cat(sapply(as.vector(v), format, digits = 9), "\n")
for (file in list.files(pattern = "[.]properties$")) {
  cat(file, "\n")
  code <- grep("^#[|]", readLines(file), value = TRUE)
  eval(parse(text = substring(code, 4)), new.env())
  RNGkind(sample.kind = "default")
}
