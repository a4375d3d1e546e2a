// More looks of imagined Sudoku apps, as CSS on top of `BASE`. A model wrote them from its memory of popular
// apps and sites, without seeing the reader or its results. Tuning the reader on them would spoil the figure.

import { DARK, TILES } from "./styles.js";

/** @type {Record<string, string>} */
export const UNSEEN_STYLES = {
  slate: `body { ${DARK} font-family: FreeSans; --ground: #2c2f3a; background: #1b1c22; color: #b4b8c4;
    --thin: 1px solid #1b1c22; --thick: 2px solid #050507; --entry: #5f9bf0; --peer: #23252e;
    --same: #14151a; --chosen: #17477d; --note: #9296a3; --digit: 0.7 }`,
  pale_blue: `body { font-family: "Go"; background: #f1f4fa; color: #1c2230; --thin: 1px solid #d3d9e4;
    --thick: 2px solid #4b5568; --entry: #3478f6; --peer: #eaf0fb; --same: #c3d7fb; --digit: 0.66 }
    main { border-radius: 8px; overflow: hidden } b { background: #fff; border-radius: 8px }
    .chosen { background: #cfe0fd; box-shadow: inset 0 0 0 2px #3478f6 }
    .wrong:not(.chosen) { background: #fbd9dc }`,
  grey_desktop: `body { font-family: "DejaVu Sans"; --ground: #e6e6e6; color: #000; --entry: #008a00;
    --thin: 1px solid #000; --thick: 3px solid #000; --wrong: #f00; --peer: none; --same: none;
    --chosen: #b3b3b3; --note: #456f73; --digit: 0.52 } section { border-width: 2px 1px 1px 2px }`,
  solver_page: `body { font-family: "TeX Gyre Heros"; --thin: 1px solid #999; --thick: 2px solid #000;
    --entry: #00c; --wrong: #00c; --peer: none; --same: none; --chosen: #ff9; --note: #222;
    --digit: 0.56 } .given { color: #b00; font-weight: 700 }
    .even { background: #eef } .notes span:nth-child(4):not(:empty) { background: #8f8 }`,
  newspaper: `body { font-family: "TeX Gyre Heros"; --thin: 1px solid #8c8c8c; --thick: 3px solid #121212;
    --entry: #4a4a4a; --peer: #fff7c4; --same: #d8ecfa; --chosen: #ffe500; --digit: 0.58 }
    section { border-width: 1.5px } .given { font-family: "TeX Gyre Schola"; font-weight: 700 }
    .wrong { background-image: linear-gradient(225deg, #c70000 14%, #0000 15%) }`,
  grey_cells: `body { font-family: "Go Medium"; --thin: 1px solid #cfcfcf; --thick: 2px solid #5e5e5e;
    color: #6a6a6a; --entry: #111; --peer: none; --same: none; --chosen: #eaf7ef; --digit: 0.5 }
    main { border-radius: 10px; overflow: hidden } .given { background: #ececec }
    .chosen { box-shadow: inset 0 0 0 3px #2f9e62 } b { border: var(--thin); border-radius: 6px }`,
  wood: `${TILES} body { font-family: "TeX Gyre Bonum"; font-weight: 700; color: #42230d; --gap: 7px;
    --entry: #16609c; --wrong: #c41e12; --peer: #ecd09a; --same: #f5c158; --chosen: #b7dd7a;
    --note: #6b4a2b; background: repeating-linear-gradient(91deg, #b9824a 0 9px, #ad763f 14px, #c08b53 31px) }
    main { background: #55321a; padding: 6px; border-radius: 8px } section { gap: 2px }
    :where(div) { background: #f7e4bd; border-radius: 3px; box-shadow: inset 0 -2px 2px #b98d5599 }
    .notes { font-weight: 400 }`,
  sky: `body { font-family: "TeX Gyre Adventor"; background: linear-gradient(#5fa8dc, #bfe0f0 60%, #f6dfc8);
    --ground: #ffffffb0; color: #22313f; --thin: 1px solid #9db8ca; --thick: 2px solid #4d7391;
    --entry: #0d78c9; --peer: #ffffff90; --same: #ffe9a6; --chosen: #ffd166; --note: #4d6476;
    --digit: 0.68 } main { box-shadow: 0 4px 14px #0004 } b { border-radius: 50% }`,
  pastel_rounded: `body { font-family: "Go"; --ground: #fdf7ff; color: #1d1b20; --entry: #6f4fc4;
    --thin: 1px solid #e0d9e6; --thick: 1px solid #79747e; --peer: #f3ecf9; --same: #e3d6fb;
    --chosen: #d0bcff; --wrong: #b3261e; --digit: 0.6 } main { border-radius: 16px; overflow: hidden }
    .same, .chosen { border-radius: 22% } b { border-radius: 14px }`,
  dark_bubbles: `body { ${DARK} font-family: "TeX Gyre Adventor"; --ground: #22262b; --entry: #e9c46a;
    --peer: none; --gap: 2px; --digit: 0.5; color: #d5d8dc } main { border: 0; background: #c9a956 }
    section { border: 0; background: var(--ground) } div { border: 0; --disc: #0000;
    background: radial-gradient(closest-side, var(--disc) 80%, #0000 84%),
      linear-gradient(#454b53 0 0) right / 1px 50% no-repeat,
      linear-gradient(#454b53 0 0) bottom / 50% 1px no-repeat !important }
    .given { --disc: #41474f } .same, .chosen { --disc: #e9c46a; color: #22262b }
    .given.same { --disc: #aab0b8 } b { border: var(--thin); border-radius: 50% }`,
  bold_flat: `body { font-family: "TeX Gyre Heros"; font-weight: 700; --ground: #fffdf7; color: #1e1e1e;
    background: #ffd23f; --thin: 1px solid #d9d5c9; --thick: 4px solid #1e1e1e; --entry: #e8641b;
    --wrong: #d1003c; --peer: #f1eee4; --same: #ffeaa0; --chosen: #ffd23f; --digit: 0.7 }
    section { border-width: 2px } .notes { font-size: calc(var(--cell) * 0.24) }`,
  green_boxes: `body { font-family: "DejaVu Sans"; background: #3f8f4f; color: #14260f; --entry: #1f57c3;
    --thin: 1px solid #8fb583; --thick: 3px solid #27602f; --peer: none; --same: #fff3a0;
    --chosen: #ffc95c; --note: #4c6246; --digit: 0.6 } .even { background: #cfeabf }
    .given { font-weight: 700 } header, footer { color: #fff } b { background: #fff; border-radius: 6px }`,
  floating_boxes: `body { font-family: FreeSans; background: #eef0f4; color: #2b2f3a; --gap: 6px;
    --thin: 1px solid #eceef2; --entry: #0b9a96; --peer: #edf8f7; --same: #c6ecea; --chosen: #94dedb;
    --digit: 0.54 } main { border: 0; background: none } .given { font-weight: 700 }
    section { border: 0; background: #fff; border-radius: 10px; overflow: hidden;
    box-shadow: 0 1px 4px #0003 } div { width: calc(var(--cell) - 1px); height: calc(var(--cell) - 1px) }`,
  dark_shaded: `body { ${DARK} font-family: "DejaVu Sans"; --ground: #1e1e1e; background: #242424;
    color: #fff; --entry: #fff; --thin: 1px solid #5a5a5a; --thick: 2px solid #9a9a9a; --peer: #2a2a2a;
    --same: none; --chosen: none; --note: #b5b5b5; --digit: 0.56 } .given { background: #474747 }
    .given.peer { background: #515151 } .same { color: #8fc1ff }
    .chosen { box-shadow: inset 0 0 0 3px #3584e4 }`,
  midnight_glow: `body { ${DARK} font-family: "TeX Gyre Heros"; --ground: #0c1836; color: #f2f6ff;
    background: radial-gradient(#1a3470, #060b1c); --thin: 1px solid #21386b; --thick: 2px solid #3d8fe0;
    --entry: #4fe3e0; --peer: #14275a; --same: #22479a; --chosen: #2f6bd8; --note: #93a9d6;
    --digit: 0.64 } main { box-shadow: 0 0 16px #3d8fe088 } .odd { background: #101f45 }
    .entry { text-shadow: 0 0 5px #4fe3e066 }`,
  pen_and_paper: `body { font-family: FreeSerif; --ground: #faf7ef; color: #1b1b1b; --entry: #23449c;
    --thin: 1px solid #a29e94; --thick: 2px solid #2c2a26; --peer: none; --same: #f3eeb4;
    --chosen: #f7e97c; --note: #666; --digit: 0.72 } .given { font-weight: 700 }
    .entry { font-family: "Go"; font-style: italic; font-size: calc(var(--cell) * 0.62) }
    .notes { font-family: "Go"; font-style: italic; font-size: calc(var(--cell) * 0.23) }`,
};
