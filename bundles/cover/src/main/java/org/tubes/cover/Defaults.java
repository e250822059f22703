package org.tubes.cover;

/**
 * A method's defaults for how good a tube must be.
 *
 * @param psi the Ψ where neither it nor q is given
 * @param qOfChance q where it is not given, as a share of the error that the tube's answers have on shuffled labels
 * @param lengthPrice the log-likelihood that a tube must gain for each nat of its length
 */
public record Defaults(String psi, double qOfChance, double lengthPrice) {}
