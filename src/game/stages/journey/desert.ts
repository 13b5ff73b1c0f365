export const desert = {
  id: 'desert',
  bird: 'dusty',
  stages: {
    'warm-air': `desert
      # Ride the wind up a tall pipe.
      280 sky
      170 150 below  updraft x=-85 lift=70  seed x=-70 y=190
      260 sky
      130 130 below  updraft x=-85 lift=90  seed x=0 y=110
      220 sky
      # Now there is a roof to mind, so come in low.
      250 130 above  updraft x=-70 lift=80
      260 sky
      240 120 above  updraft x=-70 lift=95  seed x=-70 y=330
      240 sky
      230 sky
      # Up, and under, and up again.
      140 112  updraft x=-90 lift=55
      260 sky
      240 120 above  updraft x=-70 lift=90
      160 130 below  updraft x=-85 lift=60  seed x=-40 y=160
      260 sky
      240 116 above  updraft x=-70 lift=100
      150 112  updraft x=-90 lift=55
      200 104`,

    'sinking-sands': `desert
      # A shaft that sinks, in air that sinks with it.
      130 170
      150 160 tunnel  updraft x=-78 lift=-50
      210 150 tunnel  updraft x=-78 lift=-70  seed x=-78 y=180
      260 140 tunnel  updraft x=-78 lift=-70
      300 160 tunnel
      # Let the sand carry you under the wasps.
      270 200 tunnel  updraft x=-110 lift=-100  wasps x=-60 y=235 count=3 angle=90 travel=0 phase=0
      300 160 tunnel  seed x=-78 y=300
      270 200 tunnel  updraft x=-110 lift=-100  wasps x=-60 y=235 count=3 angle=90 travel=0 phase=0
      220 sky
      140 sky  seed x=-78 y=140
      # Once more, and steeper. Then climb out against it.
      120 140
      190 124 tunnel  updraft x=-78 lift=-100
      280 130 tunnel  updraft x=-78 lift=-100
      260 200 tunnel  updraft x=-110 lift=-100  wasps x=-60 y=222 count=3 angle=90 travel=0 phase=0
      290 130 tunnel  updraft x=-78 lift=-100  seed x=-78 y=290
      260 200 tunnel  updraft x=-110 lift=-100  wasps x=-60 y=222 count=3 angle=90 travel=0 phase=0
      220 120 tunnel  updraft x=-110 lift=-100  updraft x=-40 lift=-100
      180 112 tunnel  updraft x=-78 lift=-100
      180 108 tunnel`,

    whirligig: `desert
      # A whirlwind, with a seed in its eye.
      230 sky
      230 sky  whirlwind x=-78 y=220 pull=70  seed x=-78 y=220
      230 130 above
      # This one hides a wasp.
      230 sky  whirlwind x=-78 y=240 pull=90  wasps x=-78 y=240 count=1 angle=0 travel=0 phase=0
      220 120 above
      220 sky  whirlwind x=-78 y=230 pull=120  wasps x=-78 y=230 count=1 angle=0 travel=0 phase=0
               wasps x=-78 y=30 count=3 angle=90 travel=0 phase=0
      200 112
      220 sky
      230 sky  whirlwind x=-78 y=170 pull=110  seed x=-78 y=170
      # They pull towards the pipes.
      230 112  whirlwind x=-60 y=280 pull=130
      210 112  whirlwind x=-60 y=160 pull=140
      230 sky  whirlwind x=-78 y=235 pull=140  wasps x=-78 y=235 count=2 angle=90 travel=0 phase=0
               wasps x=-78 y=40 count=3 angle=90 travel=0 phase=0
      220 112  whirlwind x=-70 y=170 pull=150  seed x=-70 y=170
      220 sky  whirlwind x=-78 y=230 pull=150  wasps x=-78 y=230 count=2 angle=90 travel=0 phase=0
               wasps x=-78 y=40 count=3 angle=90 travel=0 phase=0
      200 116  whirlwind x=-60 y=250 pull=130
      220 116  whirlwind x=-78 y=250 pull=120
      220 106`,

    sandstorm: `desert
      # Gusts go up and down by turns.
      230 112 fork
      260 sky
      230 120 above  updraft x=-70 lift=90  seed x=-70 y=320
      200 110  updraft x=-110 lift=-100  updraft x=-40 lift=-100
      260 sky
      230 120 fork  updraft x=-90 lift=35  seed x=0 y=74
      220 108  updraft x=-110 lift=-100  updraft x=-40 lift=-100
      260 sky
      230 120 above  updraft x=-70 lift=90
      230 104  updraft x=-78 lift=-100
      # The worm.
      220 sky  worm attacks=3 strength=3
      210 sky
      190 sky
      180 sky  seed x=-78 y=160
      250 sky
      260 sky
      200 sky
      150 sky  seed x=-78 y=170
      220 sky
      270 sky
      190 sky
      100 sky
      220 sky
      310 sky  seed x=-40 y=300
      280 sky
      230 sky
      230 sky
      230 112`,
  },
  bonus: {
    'wind-tunnel': `desert
      230 130
      200 112 tunnel  updraft x=-78 lift=60
      250 108 tunnel  updraft x=-78 lift=-100
      220 108 tunnel  whirlwind x=-78 y=200 pull=150  seed x=-78 y=220
      170 108 tunnel  updraft x=-78 lift=50
      190 104 tunnel  whirlwind x=-78 y=210 pull=150
      260 104 tunnel  updraft x=-110 lift=-100  updraft x=-40 lift=-100  seed x=-78 y=230
      220 104 tunnel  updraft x=-78 lift=60
      220 104 tunnel  whirlwind x=-78 y=250 pull=150
      160 104 tunnel  updraft x=-78 lift=-100  seed x=-78 y=180
      190 104 tunnel  whirlwind x=-78 y=200 pull=150
      230 104 tunnel  updraft x=-78 lift=-100
      190 104 tunnel  updraft x=-78 lift=50
      200 104 tunnel`,
  },
} as const;
