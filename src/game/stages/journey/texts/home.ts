/** The flight home, back through every land. It is a lap of honour, in open sky. */
export const home = `aurora
  230 sky
  210 sky  seed x=-78 y=220
  180 sky  seed x=-78 y=190
  180 sky  seed x=-78 y=170
  220 sky  border land=4
  240 sky  pad x=-100 y=310 rise=150  seed x=-40 y=170
  240 sky
  240 sky  pad x=-100 y=310 rise=190  seed x=-40 y=140
  240 sky  border land=3
  200 sky  updraft x=-78 lift=70  seed x=-60 y=180
  200 sky
  200 sky  whirlwind x=-78 y=200 pull=70  seed x=-78 y=200
  220 sky  border land=2
  250 sky  seed x=-78 y=240
  280 sky  seed x=-78 y=270
  250 sky  seed x=-78 y=270
  220 sky  border land=1
  200 sky  seed x=-78 y=210
  220 sky  seed x=-78 y=210
  230 200`;
