export const peaks = {
  id: 'peaks',
  bird: 'yodel',
  stages: {
    bungee: `peaks
      # A gate that bounces, and has nearly settled.
      230 sky
      230 130  spring pull=60 lead=300
      220 sky
      220 120  spring pull=-70 lead=200  seed x=-78 y=220
      230 sky
      # These are caught in full swing.
      220 118  spring pull=80 lead=200
      220 116  spring pull=-80 lead=200
      230 112  spring pull=70 lead=180
      220 sky
      220 sky  seed x=-78 y=170
      # The whole row is let go.
      220 108  spring pull=90 lead=200
      220 108  spring pull=-90 lead=200
      220 106  spring pull=80 lead=250
      220 106  spring pull=-80 lead=250
      220 110  spring pull=100 lead=200  seed x=-78 y=240
      220 110  spring pull=-100 lead=300
      220 110  spring pull=90 lead=150
      220 110  spring pull=-90 lead=150
      220 104`,

    trampoline: `peaks
      # Drop on a pad, and it throws you to a seed.
      260 sky
      220 sky  pad x=-100 y=310 rise=130  seed x=-45 y=190
      230 sky
      # Now it throws you over a hedge of wasps.
      230 sky  pad x=-128 y=300 rise=150  wasps x=-45 y=300 count=7 angle=90 travel=0 phase=0
      250 110 above
      220 sky  pad x=-128 y=310 rise=170  wasps x=-45 y=285 count=8 angle=90 travel=0 phase=0
               seed x=-45 y=130
      250 106
      240 sky
      # A pad can also throw you where you must not go.
      250 106  pad x=-70 y=282 rise=120
      240 106  pad x=-70 y=272 rise=140  seed x=-78 y=215
      230 sky
      # Bounce after bounce.
      210 sky  pad x=-128 y=290 rise=150  wasps x=-45 y=290 count=8 angle=90 travel=0 phase=0
               wasps x=-45 y=20 count=2 angle=90 travel=0 phase=0
      240 104 above  pad x=-70 y=272 rise=150
      200 sky  pad x=-128 y=300 rise=160  wasps x=-45 y=280 count=8 angle=90 travel=0 phase=0
               wasps x=-45 y=20 count=2 angle=90 travel=0 phase=0  seed x=-45 y=110
      240 106  pad x=-70 y=276 rise=160
      230 106  pad x=-70 y=266 rise=160
      220 106  pad x=-70 y=256 rise=160
      230 104`,

    switchback: `peaks
      # Wasps line a mountain road. It climbs, and turns, and drops.
      280 sky
      190 sky  wasps x=-78 y=310 count=5 angle=35 travel=0 phase=0
               wasps x=-78 y=145 count=5 angle=35 travel=0 phase=0
      270 sky  wasps x=-78 y=315 count=5 angle=145 travel=0 phase=0
               wasps x=-78 y=150 count=5 angle=145 travel=0 phase=0  seed x=-78 y=230
      270 130 above
      170 sky  wasps x=-78 y=300 count=6 angle=40 travel=0 phase=0
               wasps x=-78 y=140 count=6 angle=40 travel=0 phase=0
      140 120 below  seed x=-78 y=140
      240 sky  wasps x=-78 y=275 count=6 angle=140 travel=0 phase=0
               wasps x=-78 y=110 count=6 angle=140 travel=0 phase=0
      270 108
      240 sky
      # Tighter bends.
      150 sky  wasps x=-78 y=272 count=6 angle=40 travel=0 phase=0
               wasps x=-78 y=118 count=6 angle=40 travel=0 phase=0  seed x=-78 y=195
      250 sky  wasps x=-78 y=280 count=6 angle=140 travel=0 phase=0
               wasps x=-78 y=118 count=6 angle=140 travel=0 phase=0
      270 106
      160 sky  wasps x=-78 y=292 count=6 angle=42 travel=0 phase=0
               wasps x=-78 y=138 count=6 angle=42 travel=0 phase=0
      250 sky  wasps x=-78 y=285 count=6 angle=140 travel=0 phase=0
               wasps x=-78 y=125 count=6 angle=140 travel=0 phase=0  seed x=-78 y=210
      150 sky  wasps x=-78 y=277 count=6 angle=42 travel=0 phase=0
               wasps x=-78 y=124 count=6 angle=42 travel=0 phase=0
      250 sky  wasps x=-78 y=280 count=6 angle=140 travel=0 phase=0
               wasps x=-78 y=120 count=6 angle=140 travel=0 phase=0
      260 104
      220 104`,

    avalanche: `peaks
      # Down the mountain, over its tall pines.
      120 110
      130 104  wasps x=-78 y=20 count=3 angle=90 travel=0 phase=0
      150 sky  wasps x=-60 y=270 count=8 angle=90 travel=0 phase=0
      190 106  spring pull=60 lead=150  seed x=-78 y=170
      200 sky  wasps x=-60 y=315 count=8 angle=90 travel=0 phase=0
      240 106  spring pull=-70 lead=150
      250 sky  wasps x=-60 y=360 count=8 angle=90 travel=0 phase=0
      280 104  pad x=-70 y=312 rise=120
      230 104  spring pull=60 lead=200  seed x=-78 y=250
      220 104
      # The avalanche.
      220 sky  avalanche attacks=3 strength=3
      200 sky
      190 sky
      170 sky  seed x=-78 y=170
      170 sky
      160 sky
      200 sky
      240 sky  seed x=-78 y=230
      170 sky
      110 sky
      170 sky
      215 sky
      170 sky
      135 sky  seed x=-78 y=135
      180 sky
      220 sky
      220 sky
      220 106`,
  },
  bonus: {
    'black-run': `peaks
      140 120
      170 106  spring pull=70 lead=200
      240 106  wasps x=-78 y=290 count=4 angle=145 travel=0 phase=0
               wasps x=-78 y=130 count=4 angle=145 travel=0 phase=0
      200 104  spring pull=-100 lead=200  seed x=-78 y=240
      240 104  pad x=-70 y=270 rise=180
      150 sky  pad x=-100 y=320 rise=190  wasps x=-30 y=300 count=7 angle=90 travel=0 phase=0
               wasps x=-30 y=20 count=2 angle=90 travel=0 phase=0
      200 104  spring pull=100 lead=250  seed x=-78 y=170
      150 104  wasps x=-78 y=255 count=4 angle=30 travel=0 phase=0
               wasps x=-78 y=105 count=4 angle=30 travel=0 phase=0
      210 104  spring pull=-100 lead=150
      200 104  spring pull=60 lead=200  seed x=-78 y=220
      250 104  pad x=-70 y=280 rise=150
      200 104  spring pull=-90 lead=300
      220 104  pad x=-70 y=250 rise=190
      200 104`,
  },
} as const;
