package org.tubes.cover;

import java.util.List;

/** What the caps leave for the next tube, and the columns, by number, that it must use. */
public record Room(int maxItems, List<Integer> requiredColumns) {}
