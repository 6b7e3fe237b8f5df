// The look of a tournament's page, in the web app's colours.
#pragma once

#include <string_view>

namespace cathedral::tournament {

inline constexpr std::string_view page_style = R"css(
:root { color-scheme: light dark; --page: #ece2cb; --panel: #fdf9ee; --line: #d9cba8; --text: #2a2416; --soft: #635a44;
  --gold: #8a5d0a; --won: #cfe6bd; --lost: #f5d2c6; --even: #efe6cf; }
@media (prefers-color-scheme: dark) {
  :root { --page: #141d1c; --panel: #1f2c29; --line: #35463f; --text: #f4ecd9; --soft: #bfc8b6; --gold: #ecc46a;
    --won: #2f5533; --lost: #5e342c; --even: #34433e; }
}
* { box-sizing: border-box; }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem .75rem 3rem; background: var(--page); color: var(--text);
  font: 1rem/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2 { font-family: Georgia, serif; margin: 2rem 0 .25rem; }
h1 { margin-top: 0; font-size: 1.75rem; }
p { margin: .25rem 0 .75rem; color: var(--soft); overflow-wrap: anywhere; }
a { color: var(--gold); }
small { color: var(--soft); font-weight: 400; }
.scroll { overflow-x: auto; border: 1px solid var(--line); border-radius: .5rem; background: var(--panel); }
table { width: 100%; border-spacing: 0; }
th, td { padding: .45rem .6rem; text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-size: .85rem; font-weight: 600; }
tbody tr > * { border-top: 1px solid var(--line); }
.name { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 6rem; }
.range { width: 26%; }
.range div { position: relative; height: .4rem; }
.range span { position: absolute; height: 100%; border-radius: .2rem; background: var(--gold); opacity: .35; }
.range b { position: absolute; width: .7rem; height: .7rem; margin: -.15rem -.35rem; border-radius: 50%;
  background: var(--gold); }
.cross .name { position: sticky; left: 0; min-width: 8rem; background: var(--panel); }
.cross td, .cross thead th + th { padding: 0; min-width: 2.5rem; text-align: center; border-left: 1px solid var(--line); }
.cross td a { display: block; padding: .6rem .3rem; color: inherit; text-decoration: none; }
.won { background: var(--won); }
.lost { background: var(--lost); }
.even { background: var(--even); }
.cross td a:hover, .pair li a:hover { text-decoration: underline; }
.troubles { padding-left: 1.2rem; overflow-wrap: anywhere; }
.pairs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: .75rem; }
.pair { padding: .75rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--panel);
  scroll-margin: 1rem; }
.pair:target { outline: 3px solid var(--gold); }
.pair h3 { margin: 0 0 .5rem; font-size: 1rem; overflow-wrap: anywhere; }
.pair h3 span { margin: 0 .3rem; color: var(--gold); white-space: nowrap; }
.pair ol { display: flex; flex-wrap: wrap; gap: .3rem; margin: 0; padding: 0; list-style: none; }
.pair li { display: flex; align-items: center; border-radius: .3rem; }
.pair li a { min-width: 2.9rem; padding: .45rem .4rem; color: inherit; text-align: center; text-decoration: none; }
.pair li a + a { min-width: 0; border-left: 1px solid var(--panel); font-size: .7rem; }
.pair p { margin-bottom: 0; }
@media (max-width: 44rem) {
  .wide { display: none; }
  th, td { padding-inline: .3rem; font-size: .9rem; }
}
)css";

}  // namespace cathedral::tournament
