export const coast = {
  id: 'coast',
  bird: 'coco',
  stages: {
    'beach-ball': `coast
      # Balls bounce well below the way.
      200 130
      200 128  ball x=-78 y=330 drift=0 lead=190
      210 124  ball x=-78 y=295 drift=0 lead=75  seed x=-78 y=200
      220 120
      # Each comes a little higher.
      230 122  ball x=-78 y=290 drift=0 lead=76
      190 116
      200 120  ball x=-78 y=255 drift=0 lead=90  seed x=-78 y=170
      250 116
      230 120  ball x=-78 y=280 drift=0 lead=80
      190 114
      # These cross the way, and have dropped again just in time.
      210 118  ball x=-78 y=190 drift=0 lead=205
      240 114
      220 118  ball x=-78 y=170 drift=0 lead=215  seed x=-78 y=260
      180 114
      200 114  ball x=-78 y=245 drift=0 lead=94
      230 114  ball x=-78 y=270 drift=0 lead=84  seed x=-78 y=175
      250 112
      210 112`,

    limbo: `coast
      # A ball hangs far overhead.
      260 126
      270 116  ball x=-78 y=120 drift=0 lead=136
      270 112  seed x=-78 y=290
      # The bar comes down.
      270 112  ball x=-78 y=160 drift=0 lead=125
      250 108
      260 112  ball x=-78 y=185 drift=0 lead=122  seed x=-78 y=290
      230 108
      240 110  ball x=-78 y=175 drift=0 lead=125
      280 106
      280 110  ball x=-78 y=220 drift=0 lead=112  seed x=-78 y=320
      220 106
      # Over, under, over, under.
      210 110  ball x=-78 y=265 drift=0 lead=86
      230 110  ball x=-78 y=155 drift=0 lead=130
      220 108  ball x=-78 y=275 drift=0 lead=82  seed x=-78 y=185
      250 108  ball x=-78 y=170 drift=0 lead=126
      200 102
      260 102
      260 104  ball x=-78 y=200 drift=0 lead=118  seed x=-78 y=300
      230 102`,

    rally: `coast
      # A ball goes from pipe to pipe.
      200 122
      190 110  ball x=-110 y=310 drift=55 lead=240
      200 106  ball x=-45 y=280 drift=-55 lead=240  seed x=-78 y=190
      240 104
      # Two meet, and turn each other back.
      210 108  ball x=-115 y=280 drift=40 lead=215  ball x=-42 y=280 drift=-40 lead=288
      170 102
      190 104  ball x=-115 y=245 drift=30 lead=90  ball x=-42 y=245 drift=-30 lead=163  seed x=-78 y=150
      250 100
      280 100
      # The same, overhead.
      270 104  ball x=-115 y=185 drift=30 lead=90  ball x=-42 y=185 drift=-30 lead=163
      220 100  seed x=-78 y=280
      170 100
      # One above and one below.
      220 104  ball x=-105 y=110 drift=0 lead=125  ball x=-55 y=290 drift=0 lead=76
      250 100
      230 104  ball x=-105 y=300 drift=0 lead=70  ball x=-55 y=155 drift=0 lead=130  seed x=-78 y=235
      180 98
      200 102  ball x=-110 y=255 drift=50 lead=250
      240 102  ball x=-45 y=290 drift=-50 lead=215  seed x=0 y=215
      270 98
      220 98`,

    'high-tide': `coast
      # The pipes rise and fall with the sea.
      230 120
      230 112  slide travel=30 period=480 phase=50
      220 110  slide travel=30 period=480 phase=0  seed x=0 y=190
      220 102
      # Balls ride in on it.
      220 110  slide travel=30 period=420 phase=0  ball x=-78 y=275 drift=0 lead=82
      230 102
      240 110  slide travel=30 period=420 phase=50  ball x=-78 y=175 drift=0 lead=125  seed x=-78 y=285
      250 100
      # The tide comes in: each gap is higher, and so is each ball.
      230 104  ball x=-78 y=295 drift=0 lead=73
      200 104  ball x=-78 y=270 drift=0 lead=84
      170 104  ball x=-78 y=240 drift=0 lead=96  seed x=-78 y=150
      150 100  ball x=-78 y=215 drift=0 lead=104
      170 96
      # And goes out.
      210 106  slide travel=35 period=360 phase=40
      250 106  slide travel=35 period=360 phase=60  seed x=-78 y=300
      270 100  ball x=-78 y=200 drift=0 lead=118
      230 96
      220 104  slide travel=35 period=360 phase=0  ball x=-110 y=275 drift=45 lead=240
      220 104  slide travel=35 period=360 phase=50  seed x=-78 y=165
      200 96
      240 96`,
  },
} as const;
