export const peaks = {
  id: 'peaks',
  bird: 'yodel',
  stages: {
    bungee: `peaks
      # A pipe drops, and has almost settled when the bird comes.
      230 114
      230 120  spring pull=-40 lead=300
      220 100
      220 112  spring pull=-60 lead=200  seed x=0 y=190
      240 98
      # Meet it at the end of its bounce.
      220 108  spring pull=-60 lead=100
      230 96
      230 108  spring pull=60 lead=100  seed x=0 y=190
      200 96
      220 106  spring pull=-75 lead=200
      220 96
      # Meet it in the middle, at full speed.
      230 118  spring pull=-45 lead=150  seed x=-78 y=270
      260 94
      230 116  spring pull=45 lead=150
      180 94
      # A row of them.
      200 104  spring pull=-55 lead=105
      220 104  spring pull=55 lead=105  seed x=-78 y=170
      220 104  spring pull=-55 lead=105
      230 104  spring pull=-55 lead=205
      260 94
      210 94  seed x=-78 y=280
      230 102  spring pull=70 lead=200
      220 94`,

    trampoline: `peaks
      # A pad lies under the way, and catches a bird that drops.
      260 114
      230 126  pad x=-85 y=325 rise=110  seed x=-85 y=300
      270 98
      # Fall on it, and be thrown up a cliff.
      290 98
      190 116  pad x=-90 y=330 rise=140  seed x=-50 y=205
      240 96
      290 96
      170 112  pad x=-90 y=330 rise=160
      220 94  seed x=-78 y=165
      280 94
      # A stair of them.
      300 94
      220 108  pad x=-90 y=340 rise=120
      140 108  pad x=-90 y=260 rise=120  seed x=-45 y=140
      200 94
      250 94
      # These would throw the bird into a pipe: stay off them.
      250 98  pad x=-78 y=310 rise=180
      230 98  pad x=-78 y=300 rise=180  seed x=-78 y=265
      270 94
      260 98  pad x=-78 y=320 rise=180
      290 94
      180 106  pad x=-90 y=330 rise=150  seed x=-90 y=310
      230 94
      200 94
      240 94`,

    switchback: `peaks
      # Up by a pad, and down by the sprung pipes.
      280 112
      190 114  pad x=-90 y=325 rise=135  seed x=-50 y=200
      210 106  spring pull=-45 lead=105
      260 106  spring pull=-45 lead=105
      290 96
      180 110  pad x=-90 y=330 rise=150
      200 104  spring pull=-55 lead=105  seed x=0 y=240
      250 104  spring pull=55 lead=200
      290 96
      # The pad throws the bird at a pipe that jumps to meet it.
      230 114  pad x=-90 y=330 rise=140  spring pull=55 lead=100  seed x=0 y=190
      220 96
      280 96
      220 114  pad x=-90 y=325 rise=140  spring pull=-55 lead=200
      230 96  seed x=-78 y=170
      # Hairpins.
      290 96
      190 106  pad x=-90 y=330 rise=140
      280 98
      180 106  pad x=-90 y=325 rise=145  seed x=-90 y=300
      270 98
      220 104  spring pull=60 lead=100
      210 104  spring pull=-60 lead=100
      280 96
      170 106  pad x=-90 y=325 rise=155  seed x=-45 y=170
      210 96
      230 96`,

    avalanche: `peaks
      # Climb to the summit on the wind.
      290 110
      220 106  updraft x=-85 lift=45
      150 106  updraft x=-85 lift=45  seed x=-50 y=150
      130 94
      # The slope gives way: down, with balls bouncing underneath.
      160 102  spring pull=-40 lead=105
      200 98  ball x=-110 y=260 drift=40 lead=250
      220 102  spring pull=-45 lead=105  seed x=-78 y=185
      250 98  ball x=-110 y=305 drift=45 lead=190
      290 94
      # Thrown back up.
      180 108  pad x=-90 y=330 rise=150  seed x=-50 y=195
      140 94
      # The second fall is steeper, and comes overhead.
      210 98  updraft x=-85 lift=-50
      240 102  spring pull=-55 lead=105
      280 98  ball x=-78 y=200 drift=0 lead=118  seed x=-78 y=305
      290 90
      170 102  pad x=-90 y=330 rise=160
      150 90
      # Everything at once.
      190 98  spring pull=-45 lead=105  ball x=-78 y=275 drift=0 lead=88
      250 94  updraft x=-85 lift=-50  seed x=0 y=270
      230 98  spring pull=55 lead=200  ball x=-78 y=165 drift=0 lead=128
      270 90
      220 96  whirlwind x=-78 y=220 pull=70
      220 98  spring pull=-60 lead=105  seed x=-78 y=175
      280 90
      230 90
      250 90`,
  },
} as const;
