# C5.0 rule sets at their defaults, on five folds; row i is in fold i mod 5. Prints a line of JSON for each file.
suppressMessages(library(C50))

# C5.0 passes names through a text file, where punctuation breaks them.
plain <- function(values, prefix) {
  values <- factor(values)
  levels(values) <- paste0(prefix, seq_along(levels(values)))
  values
}

for (file in commandArgs(trailingOnly = TRUE)) {
  table <- read.csv(file, na.strings = "", colClasses = c(class = "character"), tryLogical = FALSE)
  labels <- plain(table$class, "k")
  columns <- Filter(function(column) length(unique(column[!is.na(column)])) > 1, table[names(table) != "class"])
  columns <- as.data.frame(lapply(columns, function(column) if (is.numeric(column)) column else plain(column, "v")))
  names(columns) <- paste0("c", seq_along(columns))
  folds <- sapply(0:4, function(fold) {
    held <- (seq_along(labels) - 1) %% 5 == fold
    rows <- columns[!held, ]
    start <- Sys.time()
    model <- C5.0(rows, labels[!held], rules = TRUE)
    seconds <- as.numeric(Sys.time() - start, units = "secs")
    lengths <- regmatches(model$rules, gregexpr('(?<=conds=")[0-9]+', model$rules, perl = TRUE))[[1]]
    c(sum(predict(model, columns[held, ]) == labels[held]), sum(as.integer(lengths)), 1000 * seconds)
  })
  cat(sprintf('{"rows": %d, "correct": %.0f, "conditions": %f, "fit_ms": %f}\n',
              length(labels), sum(folds[1, ]), mean(folds[2, ]), mean(folds[3, ])))
}
