// Puzzles that several tests use.

/** It needs an XY-wing. */
export const WINGED =
  ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
/** An alternating chain comes next. */
export const AT_CHAIN =
  "..31....5.5..87..1471.3....728.13...6458291..1397...825....821..1...2..4....71.9.";
/** r5c5 should be 2. */
export const MISTYPED = WINGED.replace("61.42", "61.46");
