export const coast = {
  id: 'coast',
  bird: 'coco',
  stages: {
    'beach-ball': `coast
      # A ball bounces well below the way, and then right into it.
      220 sky
      220 sky  ball x=-78 y=330 drift=0 lead=63
      220 sky  ball x=-78 y=230 drift=0 lead=104  seed x=-78 y=160
      200 sky  ball x=-100 y=240 drift=0 lead=101  ball x=-55 y=200 drift=0 lead=114
      # The biggest bounces leave room beneath.
      230 130 above
      220 sky  ball x=-50 y=120 drift=0 lead=136  ball x=-100 y=160 drift=0 lead=125  seed x=-78 y=260
      230 120 above
      170 sky  ball x=-105 y=260 drift=0 lead=94  ball x=-60 y=215 drift=0 lead=109
      170 sky  ball x=-105 y=220 drift=0 lead=107  ball x=-60 y=180 drift=0 lead=119  seed x=-78 y=110
      220 sky
      # A breather, and then the whole beach joins in.
      230 120 above
      220 sky  ball x=-110 y=285 drift=0 lead=84  ball x=-78 y=245 drift=0 lead=99
               ball x=-45 y=215 drift=0 lead=109
      220 130 above  ball x=-90 y=120 drift=0 lead=136  ball x=-60 y=300 drift=0 lead=78
      200 sky  ball x=-110 y=100 drift=0 lead=141  ball x=-78 y=280 drift=0 lead=86
               ball x=-45 y=215 drift=0 lead=109  seed x=-78 y=170
      230 130 above  ball x=-110 y=300 drift=0 lead=78  ball x=-78 y=120 drift=0 lead=136
                     ball x=-45 y=300 drift=0 lead=78
      180 sky  ball x=-110 y=270 drift=0 lead=90  ball x=-78 y=100 drift=0 lead=141
               ball x=-45 y=205 drift=0 lead=112
      210 130  ball x=-78 y=250 drift=0 lead=97  seed x=-78 y=180
      220 108`,

    limbo: `coast
      # The bar starts high.
      240 150 above
      240 sky  wasps x=-70 y=150 count=4 angle=0 travel=0 phase=0
      260 120
      230 sky  wasps x=-78 y=200 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=70 count=7 angle=90 travel=0 phase=0  seed x=-78 y=270
      # It comes down.
      300 140 above
      240 sky  wasps x=-78 y=235 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=100 count=8 angle=90 travel=0 phase=0
      315 140 above  seed x=-78 y=300
      250 sky  wasps x=-78 y=255 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=120 count=8 angle=90 travel=0 phase=0
      250 sky
      230 116 below  seed x=-78 y=210
      # How low can you go?
      325 130 above
      260 sky  wasps x=-78 y=268 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=130 count=8 angle=90 travel=0 phase=0
      330 120 above
      270 sky  wasps x=-78 y=276 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=140 count=8 angle=90 travel=0 phase=0  seed x=-78 y=345
      335 110 above
      280 sky  wasps x=-78 y=280 count=3 angle=0 travel=0 phase=0
               wasps x=-78 y=140 count=8 angle=90 travel=0 phase=0
      335 104 above
      270 104`,

    rally: `coast
      # Each fork is two goals. At first the balls guard the narrow one.
      250 sky
      270 120 fork  ball x=-45 y=120 drift=0 lead=136
      190 sky
      # Now they guard the wide one.
      270 104 fork  ball x=-72 y=245 drift=0 lead=99  ball x=-42 y=295 drift=0 lead=80  seed x=0 y=122
      190 sky
      260 112 fork  ball x=-45 y=110 drift=0 lead=138  seed x=-78 y=240
      170 sky
      260 104 fork  ball x=-72 y=235 drift=0 lead=102  ball x=-42 y=285 drift=0 lead=84
      200 sky
      200 sky  seed x=-78 y=200
      # One goal after the other.
      270 108 fork  ball x=-72 y=100 drift=0 lead=141  ball x=-42 y=145 drift=0 lead=129
      180 sky
      270 104 fork  ball x=-72 y=295 drift=0 lead=80  ball x=-42 y=245 drift=0 lead=99  seed x=0 y=122
      190 sky
      260 108 fork  ball x=-72 y=135 drift=0 lead=132  ball x=-42 y=100 drift=0 lead=141
      170 sky
      260 104 fork  ball x=-72 y=235 drift=0 lead=102  ball x=-42 y=285 drift=0 lead=84  seed x=0 y=112
      180 sky
      220 112`,

    'high-tide': `coast
      # The sea comes in, and the way must climb with it.
      250 sky  tide gates=5 height=170
      170 sky
      165 120 above  seed x=-78 y=160
      180 sky  wasps x=-78 y=170 count=1 angle=0 travel=0 phase=0
      200 112 above  wasps x=-78 y=205 count=1 angle=0 travel=0 phase=0
      240 108
      260 106
      # Higher still.
      210 sky  tide gates=5 height=215  wasps x=-78 y=215 count=2 angle=0 travel=0 phase=0
      130 sky
      125 120 above  seed x=-78 y=120
      130 108 above
      190 108  wasps x=-95 y=205 count=1 angle=0 travel=0 phase=0
      # The whale.
      220 sky  whale attacks=3 strength=2
      200 sky
      160 sky
      190 sky  seed x=-78 y=130
      240 sky
      270 sky
      240 sky
      230 sky
      120 sky
      150 sky
      220 sky  seed x=-78 y=200
      210 sky
      140 sky
      170 sky
      210 sky
      210 sky
      220 sky  seed x=-40 y=220
      230 120`,
  },
  bonus: {
    riptide: `coast
      220 sky  tide gates=14 height=130
      190 104 above  ball x=-78 y=215 drift=0 lead=109
      170 104  ball x=-60 y=215 drift=0 lead=109
      200 104 above  ball x=-100 y=120 drift=0 lead=136  seed x=-78 y=200
      170 104  slide travel=30 period=360 phase=25
      180 sky  wasps x=-78 y=50 count=4 angle=90 travel=0 phase=0  ball x=-78 y=215 drift=0 lead=109
      200 104  ball x=-78 y=145 drift=0 lead=129
      140 104  ball x=-78 y=215 drift=0 lead=109  seed x=-78 y=130
      190 104  slide travel=30 period=300 phase=60
      170 sky  wasps x=-78 y=30 count=3 angle=90 travel=0 phase=0  ball x=-100 y=210 drift=0 lead=110
               ball x=-55 y=200 drift=0 lead=114  seed x=-78 y=130
      200 104 above  ball x=-78 y=110 drift=0 lead=138
      170 104  ball x=-78 y=220 drift=0 lead=107
      200 104  ball x=-78 y=140 drift=0 lead=130
      200 104`,
  },
} as const;
