export const aurora = {
  id: 'aurora',
  bird: 'nova',
  stages: {
    halo: `aurora
      # One spark, which keeps out of the way.
      230 112
      230 108  sparks count=1 radius=60 period=480 phase=25  seed x=0 y=230
      200 96
      210 102  sparks count=1 radius=60 period=480 phase=75
      250 94
      # Two make a turning door.
      230 102  sparks count=2 radius=60 period=240 phase=0
      190 94  seed x=-78 y=180
      210 100  sparks count=2 radius=70 period=280 phase=0
      260 94
      230 100  sparks count=2 radius=60 period=600 phase=25  seed x=0 y=250
      180 94
      # Three, and then four.
      200 100  sparks count=3 radius=70 period=280 phase=25
      250 94
      240 100  sparks count=3 radius=80 period=320 phase=25  seed x=-80 y=240
      200 94
      210 102  sparks count=4 radius=80 period=640 phase=0
      260 94
      # The halo rides on a pipe that moves.
      230 108  sparks count=2 radius=60 period=240 phase=0  slide travel=25 period=480 phase=0
      220 94  seed x=-78 y=265
      220 108  sparks count=2 radius=60 period=240 phase=0  slide travel=25 period=480 phase=50
      200 92
      220 98  sparks count=1 radius=55 period=220 phase=0
      240 98  sparks count=1 radius=55 period=220 phase=50  seed x=0 y=220
      190 92
      250 92
      220 92`,

    lamplight: `aurora
      # Night falls on a level way.
      230 110
      230 106  lantern gates=3 radius=190
      230 102  seed x=-78 y=230
      220 98
      180 94
      # In the dark, seeds point to the next gap.
      220 98  lantern gates=6 radius=160
      280 96  seed x=-90 y=245
      210 96
      150 96  seed x=-90 y=185
      220 96
      270 96  seed x=-90 y=240
      230 92
      180 92
      # A smaller lamp, and things that move in the dark.
      210 98  lantern gates=8 radius=135
      220 102  slide travel=30 period=420 phase=50
      220 92
      220 98  sparks count=2 radius=60 period=240 phase=0  seed x=0 y=220
      260 92
      230 102  spring pull=55 lead=100
      220 90
      240 96  sparks count=2 radius=60 period=240 phase=0
      # Out under the lights again.
      180 88
      260 88  seed x=-78 y=190
      200 88
      270 90
      210 90
      230 90`,

    'slow-sand': `aurora
      # Time slows where nothing is hard.
      230 110
      220 104  hourglass gates=2 speed=60  seed x=0 y=220
      240 100
      200 96
      260 96
      # It makes the eye of a needle passable.
      230 86  hourglass gates=3 speed=60
      200 86  seed x=0 y=200
      240 86
      190 96
      270 96
      220 94
      # And a crowd of sparks.
      220 98  hourglass gates=3 speed=55  sparks count=4 radius=70 period=560 phase=0
      230 88  seed x=-78 y=245
      220 96  sparks count=3 radius=60 period=240 phase=25
      # Full speed comes back at the worst moment.
      280 92
      190 92
      260 92  seed x=-78 y=190
      210 102  spring pull=-55 lead=105
      # The last grains.
      170 84  hourglass gates=2 speed=65
      260 84  seed x=0 y=275
      200 90
      230 100  slide travel=35 period=360 phase=50
      190 90
      270 92
      220 92`,

    homecoming: `aurora
      # The town.
      230 112  seed x=0 y=230
      200 96
      220 104  slide travel=35 period=420 phase=50
      220 104  slide travel=35 period=420 phase=0
      230 92
      # The coast.
      220 98  ball x=-78 y=275 drift=0 lead=82
      250 98  ball x=-78 y=170 drift=0 lead=126  seed x=-78 y=280
      200 92
      200 96  ball x=-115 y=260 drift=30 lead=90  ball x=-42 y=260 drift=-30 lead=163
      260 90
      # The desert.
      180 102  updraft x=-85 lift=45
      250 96  updraft x=-85 lift=-55
      210 96  whirlwind x=-78 y=210 pull=80  seed x=-78 y=210
      240 88
      # The peaks.
      230 98  spring pull=-60 lead=105
      290 88
      180 102  pad x=-90 y=330 rise=150  seed x=-50 y=195
      210 98  spring pull=55 lead=200
      220 88
      # The lights.
      220 94  lantern gates=4 radius=150  sparks count=2 radius=60 period=240 phase=0
      260 90
      200 90  seed x=-78 y=215
      220 96  sparks count=3 radius=70 period=280 phase=25
      250 90
      # One long breath, and the way opens for home.
      220 92  hourglass gates=3 speed=60  sparks count=4 radius=70 period=560 phase=0
      200 80  seed x=0 y=200
      230 92  sparks count=2 radius=60 period=240 phase=0  slide travel=25 period=480 phase=50
      220 130
      210 160  seed x=-60 y=210
      200 200`,
  },
} as const;
