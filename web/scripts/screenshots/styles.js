// The looks of imagined Sudoku apps, as CSS on top of `BASE`. Training uses none of these fonts; Debian
// has them in fonts-dejavu-core, fonts-freefont-ttf, fonts-go and fonts-texgyre.

export const BASE = `
  * { box-sizing: border-box; margin: 0 }
  body { --cell: calc(var(--board) / var(--side)); --digit: 0.62; --thin: 1px solid #bbb;
    --thick: 2px solid #222; --entry: #26c; --wrong: #d33; --peer: #e8eef5; --same: #c5d6ea;
    --chosen: #b5dcfb; --ground: #fff; --note: #777; --gap: 0px; color: #111;
    background: var(--ground); display: flex; flex-flow: row wrap; gap: 16px;
    place-content: center; align-items: center; min-height: 100vh }
  header, footer { width: 100%; padding: 0 16px; font-size: 15px; text-align: center }
  main { display: grid; gap: var(--gap); border: var(--thick); background: var(--ground) }
  section { display: grid; grid-template-columns: repeat(var(--across), auto) }
  div { width: var(--cell); height: var(--cell); display: grid; place-items: center; line-height: 1;
    font-size: calc(var(--cell) * var(--digit)); border: var(--thin); border-width: 0 1px 1px 0 }
  section { border: var(--thick); border-width: 1px }
  .entry { color: var(--entry) } .wrong { color: var(--wrong) } .peer { background: var(--peer) }
  .same { background: var(--same) } .chosen { background: var(--chosen) }
  .notes { grid: repeat(3, 1fr) / repeat(3, 1fr); font-size: calc(var(--cell) * 0.26);
    color: var(--note) }
  nav { display: flex; flex-wrap: wrap; gap: 3px; width: var(--board) }
  @media (orientation: landscape) { nav { width: calc(3.6 * var(--cell)) } nav b { flex: 30% } }
  b { flex: 1; height: var(--cell); display: grid; place-items: center; font-weight: 400;
    font-size: calc(var(--cell) * 0.6); color: var(--entry); background: var(--peer) }`;

export const DARK = `--ground: #16181d; --thin: 1px solid #34383f; --thick: 2px solid #7d8591; --note: #999;
  --peer: #23272f; --same: #2f3e55; --chosen: #1f4d82; --entry: #6db3ff; --wrong: #f77; color: #e6e6e6;`;
export const TILES = `main, section { border: 0; background: none } section { gap: 3px }
  div { border: 0; width: calc(var(--cell) - 5px); height: calc(var(--cell) - 5px) }`;

/** @type {Record<string, string>} */
export const STYLES = {
  navy: `body { font-family: "TeX Gyre Heros"; color: #344861; --thick: 2px solid #344861;
    --thin: 1px solid #bec6d4; --entry: #325aaf; --digit: 0.72 }`,
  night: `body { ${DARK} font-family: "DejaVu Sans" }`,
  black: `body { ${DARK} --ground: #000; --entry: #ffb74d; font-family: FreeSans }`,
  shaded_givens: `body { font-family: "TeX Gyre Heros"; --thick: 4px solid #000; --entry: #000;
    --peer: #f9eac2; --same: #fea857; --chosen: #ffda00; font-weight: 700; --thin: 1px solid #979797 }
    .given:not(.same, .chosen) { background: #dfdfdf } .given.peer { background: #d3c6af }`,
  old_site: `body { font-family: "TeX Gyre Termes"; --entry: #77d; --thin: 1px solid #888; --peer: none;
    --same: none; --thick: 3px solid #66c; --ground: #f9f9ff } .entry { font-family: "Go" }`,
  sepia: `body { font-family: "TeX Gyre Schola"; --ground: #f4e9d2; color: #3b2a17; --entry: #a8501b;
    --thin: 1px solid #cdbb98; --thick: 2px solid #6b5435; --peer: #ecddbd; --same: #dfc691;
    --chosen: #d9b76d }`,
  tiles: `${TILES} body { font-family: "TeX Gyre Adventor"; --ground: #dfe6ee; --gap: 8px;
    --entry: #0a8f6a } :where(div) { background: #fff; border-radius: 6px }`,
  dark_tiles: `${TILES} body { ${DARK} font-family: "Go"; --gap: 7px; --entry: #7ee0a1;
    --peer: #3a404c } :where(div) { background: #2b303a; border-radius: 4px }`,
  discs: `body { font-family: FreeSans; --thick: 2px solid #e08a3c; --thin: 1px solid #ddd; --digit: 0.5;
    --entry: #222; --peer: none; --same: none } main { border: 0 }
    .given { background: radial-gradient(closest-side, #dcdcdc 84%, #0000 88%) }`,
  checker: `body { font-family: "DejaVu Serif"; --thick: 1px solid #aaa; --entry: #1a7f37; --digit: 0.55 }
    .odd { background: #e4e4ec }`,
  bold_givens: `body { font-family: "TeX Gyre Pagella"; --entry: #666 } .given { font-weight: 700 }`,
  terminal: `body { ${DARK} font-family: "DejaVu Sans Mono"; --ground: #002b36; color: #eee8d5;
    --entry: #2aa198; --thin: 1px dotted #586e75; --peer: #073642; --digit: 0.5 }`,
  centre_notes: `body { font-family: "DejaVu Sans"; --thin: 1px solid #000; --thick: 3px solid #000;
    --entry: #1d6ae5; --note: #1d6ae5; --digit: 0.75; --peer: none; --same: none }
    .chosen { background: none; box-shadow: inset 0 0 0 4px #4da3ff }
    .notes { display: flex; justify-content: center }`,
  purple: `body { ${DARK} font-family: "TeX Gyre Bonum"; --ground: #2c1a4d; --entry: #ff9ad5;
    --peer: #3a2463; --same: #5a3a99; --thin: 1px solid #4b3580; --thick: 2px solid #b79cff;
    background: linear-gradient(#6a3093, #1b1035) } .chosen { background: #ffd54a; color: #222 }`,
  hairlines: `body { font-family: "TeX Gyre Heros Cn"; --thin: 1px solid #ececec; --entry: #e0568a;
    --thick: 1px solid #b0b0b0; color: #444; --peer: #fafafa; --same: #f1f1f1; --chosen: #fde3ec }
    main { border: 0 }`,
  typewriter: `body { font-family: FreeMono; font-weight: 700; --ground: #fffef2; --entry: #7a3cc8;
    --digit: 0.7 } .chosen { background: #2458d6; color: #fff }`,
};
