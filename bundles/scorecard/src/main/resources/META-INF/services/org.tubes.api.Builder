org.tubes.scorecard.ScorecardBuilder
