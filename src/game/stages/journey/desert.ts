export const desert = {
  id: 'desert',
  bird: 'dusty',
  stages: {
    'warm-air': `desert
      # A breath of wind, with room above.
      260 120
      240 124  updraft x=-85 lift=25
      250 102
      210 114  updraft x=-85 lift=35  seed x=-60 y=205
      260 98
      # Ride it up the dunes.
      290 98
      220 106  updraft x=-85 lift=45
      150 106  updraft x=-85 lift=45  seed x=-50 y=150
      200 96
      270 96
      170 106  updraft x=-90 lift=60
      220 96  seed x=-78 y=170
      # Now the way is level, so flap less.
      220 106  updraft x=-85 lift=35
      230 106  updraft x=-85 lift=35  seed x=-78 y=275
      270 96
      # And the wind is in the gap itself.
      230 114  updraft x=0 lift=25
      200 94
      280 94
      200 100  updraft x=-85 lift=50  seed x=-78 y=190
      140 100  updraft x=-85 lift=50
      190 94`,

    'sinking-sands': `desert
      # Air that falls, on a way that falls with it.
      170 118
      210 112  updraft x=-85 lift=-30
      260 106  updraft x=-85 lift=-40  seed x=-70 y=255
      220 96
      160 96
      260 102  updraft x=-90 lift=-60  seed x=-78 y=225
      230 94
      # Hold level through it.
      230 100  updraft x=-85 lift=-50
      230 100  updraft x=-85 lift=-70
      260 94
      # Climb against it.
      210 100  updraft x=-85 lift=-45  seed x=-78 y=195
      170 100  updraft x=-85 lift=-45
      220 94
      # Down, up, down, up.
      280 98  updraft x=-85 lift=-55
      200 102  updraft x=-85 lift=45  seed x=-60 y=190
      270 98  updraft x=-85 lift=-55
      180 102  updraft x=-85 lift=50
      220 92
      240 100  updraft x=0 lift=-40  seed x=0 y=265
      190 92
      250 92
      220 92`,

    whirligig: `desert
      # Its eye is on the way, so it helps.
      230 116
      230 112  whirlwind x=-78 y=230 pull=50  seed x=-78 y=230
      200 98
      200 104  whirlwind x=-78 y=200 pull=70
      250 96
      # Let it swing the bird up, and down.
      190 104  whirlwind x=-78 y=190 pull=70  seed x=-78 y=190
      160 96
      240 104  whirlwind x=-78 y=240 pull=70
      270 96
      200 102  whirlwind x=-78 y=200 pull=90
      220 94
      # These pull away from the way, and keep a seed in the eye.
      220 104  whirlwind x=-78 y=160 pull=60  seed x=-78 y=160
      250 92
      230 102  whirlwind x=-78 y=295 pull=70  seed x=-78 y=295
      180 92
      # A slalom.
      200 100  whirlwind x=-78 y=245 pull=70
      220 100  whirlwind x=-78 y=160 pull=60
      230 100  whirlwind x=-78 y=280 pull=70
      270 92
      190 100  updraft x=-85 lift=45  seed x=-50 y=180
      230 98  whirlwind x=-78 y=230 pull=100
      200 92
      240 92`,

    sandstorm: `desert
      # The wind gets up.
      240 114
      200 106  updraft x=-85 lift=35
      250 100  updraft x=-85 lift=-45  seed x=-70 y=245
      220 102  whirlwind x=-78 y=220 pull=70
      180 94
      # It shakes the pipes.
      210 106  slide travel=30 period=420 phase=50  updraft x=-85 lift=-45
      240 94
      210 108  slide travel=30 period=420 phase=0  updraft x=-85 lift=40  seed x=0 y=180
      220 94
      220 104  slide travel=30 period=360 phase=50  whirlwind x=-78 y=255 pull=70
      270 94
      # It blows balls in from the coast.
      200 104  updraft x=-85 lift=40  ball x=-110 y=325 drift=50 lead=200
      180 94  seed x=-78 y=145
      250 100  updraft x=-85 lift=-50  ball x=-78 y=120 drift=0 lead=136
      230 94
      # The eye of the storm.
      230 112  seed x=-78 y=290
      230 112
      # And its far wall.
      170 102  whirlwind x=-78 y=175 pull=80
      250 98  updraft x=-85 lift=-60
      210 104  slide travel=30 period=360 phase=0  updraft x=-85 lift=45  seed x=-60 y=170
      230 100  whirlwind x=-78 y=255 pull=80
      260 94
      210 94
      240 94`,
  },
} as const;
