package org.tubes.api;

/** A number that tunes a strategy, as in {@code m-estimate:m=5}. */
public record Parameter(String name, double defaultValue, String description) {}
