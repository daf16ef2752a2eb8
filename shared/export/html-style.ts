/** Light only: the page is made to be printed, and its timeline is drawn on white. */
export const HTML_STYLE = `
body { max-width: 62rem; margin: 2.5rem auto; padding: 0 1.5rem; background: #fff; color: #1c2128;
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2.2rem 0 .8rem; padding-bottom: .3rem; border-bottom: 1px solid #d5dae0; font-size: 1.2rem; }
h3 { margin: 1.5rem 0 .3rem; font-size: 1rem; }
p { margin: .4rem 0; white-space: pre-wrap; }
.aside, figcaption, dt, th { color: #57606a; font-size: .85rem; }
.severity { margin-right: .3rem; padding: 0 .45em; border: 1px solid; border-radius: 4px; font-size: .75rem;
  vertical-align: .1em; }
.error { color: #b42318; } .warning { color: #8a5a00; } .info { color: #1f5fbf; }
dl { display: grid; grid-template-columns: 6rem 1fr; gap: .15rem 1rem; align-items: baseline; margin: 1rem 0; }
dd { margin: 0; }
code { padding: 0 .2em; background: #f0f2f5; font-size: .9em; }
pre, dd, .quote { font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: .5rem 0; padding-left: .75rem; border-left: 3px solid #d5dae0; white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem 1rem .25rem 0; border-bottom: 1px solid #e6e9ed; text-align: left; vertical-align: top; }
td + td, th { overflow-wrap: normal; }
figure { margin: .7rem 0; }
figure svg { display: block; width: 100%; height: auto; margin-top: 1.2rem; }
.quote { display: grid; grid-template-columns: max-content 1fr; gap: 0 1em; margin-top: .2rem; padding: .5rem .75rem;
  border: 1px solid #e6e9ed; border-radius: 4px; background: #f6f8fa; white-space: pre-wrap; }
.quote > span { color: #626b75; user-select: none; }
.quote > samp { font: inherit; }
@page { margin: 16mm; }
@media print {
  html { font-size: 10pt; }
  body { max-width: none; margin: 0; padding: 0; font-size: 10pt; print-color-adjust: exact; }
  pre, dd, .quote { font-size: 7.5pt; }
  h2, h3, figcaption { break-after: avoid; }
  figure, tr, dl { break-inside: avoid; }
  figure svg { max-height: 240mm; }
}
`;
