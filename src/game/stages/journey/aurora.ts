export const aurora = {
  id: 'aurora',
  bird: 'nova',
  stages: {
    halo: `aurora
      # A ring of sparks in the open. Go through as it turns.
      230 sky
      230 sky  sparks count=2 radius=70 period=600 phase=25  seed x=0 y=230
      220 106
      220 sky  sparks count=4 radius=80 period=500 phase=0  seed x=0 y=220
      240 108
      # More sparks, turning faster.
      200 sky  sparks count=4 radius=80 period=500 phase=0
      230 106
      230 sky  sparks count=4 radius=80 period=480 phase=10  seed x=0 y=230
      220 sky
      200 sky
      # Rings round real gaps.
      220 106  sparks count=2 radius=66 period=600 phase=22
      200 104
      220 sky  sparks count=4 radius=80 period=500 phase=0  seed x=0 y=220
      230 104
      200 106  sparks count=2 radius=70 period=600 phase=28
      230 104
      210 sky  sparks count=4 radius=80 period=480 phase=10
      220 104
      200 104  sparks count=2 radius=60 period=600 phase=25`,

    lamplight: `aurora
      # A cave in the dark, with only a lantern.
      230 150
      220 140 tunnel  lantern gates=8 radius=170
      170 130 tunnel  seed x=-78 y=195
      200 124 tunnel
      260 120 tunnel
      240 120 tunnel  wasps x=-78 y=290 count=1 angle=0 travel=0 phase=0  seed x=-78 y=230
      180 116 tunnel
      190 116 tunnel  wasps x=-78 y=145 count=1 angle=0 travel=0 phase=0
      230 130 tunnel
      230 sky
      # The lantern burns lower.
      220 130  lantern gates=10 radius=150
      160 116 tunnel  seed x=-78 y=190
      160 150 tunnel
      200 190 tunnel  wasps x=-78 y=200 count=1 angle=0 travel=0 phase=0
      270 116 tunnel
      250 150 tunnel
      220 190 tunnel  wasps x=-78 y=255 count=1 angle=0 travel=0 phase=0  seed x=-78 y=190
      180 116 tunnel
      190 108 tunnel
      220 110 tunnel`,

    'slow-sand': `aurora
      # Time slows, and the gaps narrow to match.
      230 120
      200 96  hourglass gates=4 speed=60
      240 92  seed x=-78 y=220
      180 86
      220 86
      220 sky
      220 sky  seed x=-78 y=200
      # Slower still, with wasps in the way.
      180 88  hourglass gates=6 speed=50
      230 82
      180 82  wasps x=-78 y=300 count=3 angle=90 travel=0 phase=0
              wasps x=-78 y=110 count=3 angle=90 travel=0 phase=0  seed x=-78 y=205
      140 80
      180 80  wasps x=-78 y=260 count=3 angle=90 travel=0 phase=0
              wasps x=-78 y=70 count=3 angle=90 travel=0 phase=0
      225 80
      230 sky
      # The last grains.
      200 84  hourglass gates=4 speed=50
      130 80  seed x=-78 y=160
      175 80
      130 80
      190 104`,

    homecoming: `aurora
      # A little of everything.
      230 108 fork
      200 106  slide travel=40 period=420 phase=25
      230 110  ball x=-78 y=240 drift=0 lead=101  seed x=-78 y=180
      230 112 above  updraft x=-70 lift=90
      220 104  spring pull=70 lead=200
      240 108  pad x=-70 y=270 rise=140
      200 108  whirlwind x=-60 y=160 pull=140
      220 104  sparks count=2 radius=66 period=600 phase=18
      200 104  wasps x=-78 y=240 count=1 angle=0 travel=0 phase=0
      230 104
      # The hawk.
      200 sky  hawk attacks=3 strength=3
      190 sky
      170 sky
      170 sky  seed x=-78 y=160
      230 sky
      240 sky
      165 sky
      190 sky  seed x=-78 y=160
      200 sky
      150 sky
      150 sky
      175 sky
      210 sky
      200 sky  seed x=-78 y=230
      175 sky
      200 sky
      220 sky
      230 112`,
  },
  bonus: {
    midnight: `aurora
      230 120  lantern gates=14 radius=160
      200 108 tunnel  sparks count=2 radius=70 period=600 phase=20
      240 108 tunnel  slide travel=30 period=360 phase=25
      190 108 tunnel  sparks count=2 radius=60 period=500 phase=22  seed x=-78 y=220
      220 sky  sparks count=4 radius=84 period=420 phase=5
               wasps x=-78 y=30 count=3 angle=90 travel=0 phase=0
      180 104  sparks count=2 radius=66 period=560 phase=20
      210 86  hourglass gates=3 speed=50
      170 90 tunnel  seed x=-78 y=190
      195 90 tunnel
      200 104  sparks count=2 radius=70 period=600 phase=30
      230 104  spring pull=80 lead=200  seed x=-78 y=215
      200 104 tunnel  sparks count=2 radius=60 period=500 phase=22
      230 104 tunnel  slide travel=30 period=360 phase=75
      220 104 tunnel`,
  },
} as const;
