package org.tubes.api.figures;

/**
 * What one table or tube of a scorecard is worth.
 *
 * @param name a table's column, or such as {@code Tube 1}
 * @param index among the model's tables, or among its tubes
 * @param informationValue over its lines or steps, with two classes
 * @param gainShare its part of the points by which the card sets the true class apart; the parts add up to 1
 */
public record Term(String name, boolean tube, int index, double informationValue, double gainShare) {}
