import type { TwistId } from '../stages/daily-twists.ts';

/** A Daily's last three gates, which give the weekday its name. Each has one seed, and the weeks take them in turn. */
export const ENDINGS: Record<TwistId, [string, string, string]> = {
  'sliding-doors': [
    `
      220 120  slide travel=30 period=420 phase=5  seed x=-78 y=285
      210 116  slide travel=30 period=420 phase=55
      230 112  slide travel=30 period=420 phase=5`,
    `
      240 130 below  slide travel=50 period=400 phase=0
      200 130 above  slide travel=50 period=400 phase=50  seed x=0 y=330
      220 110`,
    `
      200 124
      200 122 tunnel  slide travel=30 period=520 phase=25  seed x=-78 y=175
      220 120 tunnel  slide travel=30 period=520 phase=55`,
  ],
  'beach-day': [
    `
      200 110  ball x=-78 y=275 drift=0 lead=88
      250 108  ball x=-78 y=140 drift=0 lead=130  seed x=-78 y=290
      190 106  ball x=-78 y=290 drift=0 lead=82`,
    `
      190 112  tide gates=3 height=130
      160 110 above  ball x=-78 y=235 drift=0 lead=102  seed x=-78 y=90
      170 104`,
    `
      270 116 above  ball x=-78 y=150 drift=0 lead=128
      290 110 above  ball x=-110 y=180 drift=0 lead=119  ball x=-60 y=180 drift=0 lead=119  seed x=-78 y=350
      240 104`,
  ],
  thermals: [
    `
      180 106  updraft x=-90 lift=40
      230 102  whirlwind x=-60 y=260 pull=110
      220 100  updraft x=-78 lift=-100  seed x=-78 y=175`,
    `
      260 108
      180 106  updraft x=-95 lift=50
      120 104  updraft x=-95 lift=40  seed x=-78 y=70`,
    `
      220 106  whirlwind x=0 y=220 pull=90
      250 104  updraft x=-110 lift=-70  seed x=-78 y=190
      280 102  updraft x=-110 lift=-70  spikes x=-78 height=50 count=3`,
  ],
  'bounce-house': [
    `
      220 100  spring pull=80 lead=200
      220 98  spring pull=-90 lead=200  seed x=-78 y=285
      220 96  spring pull=90 lead=250`,
    `
      260 102  spring pull=-70 lead=250
      190 100  pad x=-100 y=295 rise=130  seed x=-60 y=140
      240 96  spring pull=70 lead=200`,
    `
      200 108
      210 116 tunnel  spring pull=70 lead=200  seed x=-78 y=190
      235 114 tunnel  spring pull=-70 lead=250`,
  ],
  fireflies: [
    `
      220 98  sparks count=2 radius=60 period=600 phase=25
      180 94  seed x=-78 y=135
      230 94  sparks count=2 radius=60 period=600 phase=25`,
    `
      250 96  lantern gates=3 radius=160
      200 sky  sparks count=4 radius=78 period=420 phase=5  seed x=0 y=150
      250 90`,
    `
      190 98
      240 98  sparks count=2 radius=70 period=600 phase=24  seed x=-90 y=275
      190 94  slide travel=25 period=360 phase=25`,
  ],
  'giant-day': [
    `
      180 86
      265 84  seed x=-78 y=270
      175 84`,
    `
      255 86
      225 88 tunnel  seed x=-78 y=260
      185 86 tunnel`,
    `
      210 88  slide travel=25 period=380 phase=25
      150 86  seed x=-78 y=110
      240 88  slide travel=25 period=380 phase=75`,
  ],
  'slow-sunday': [
    `
      190 104  hourglass gates=3 speed=60
      230 100  seed x=-78 y=275
      190 96`,
    `
      220 sky  hourglass gates=3 speed=50  crates x=0 y=208 rows=16 columns=2
      200 sky  crates x=-40 y=208 rows=16 columns=3  seed x=-40 y=130
      220 140  crates x=-70 y=208 rows=16 columns=2`,
    `
      240 sky  hourglass gates=3 speed=60  pad x=0 y=290 rise=190
      190 sky  seed x=-85 y=110
      220 sky  sparks count=4 radius=100 period=680 phase=12`,
  ],
};
