export const town = {
  id: 'town',
  bird: 'penny',
  stages: {
    'first-flight': `town
      # Wide and level, with a seed on the way.
      240 180
      240 180  seed x=0 y=240
      240 174
      # Up a hill and down again.
      220 170
      195 166
      175 166  seed x=0 y=175
      195 160
      225 160
      255 160  seed x=0 y=255
      # Real steps.
      215 154
      255 150
      205 150
      245 146  seed x=-60 y=235
      230 146`,

    breadcrumbs: `town
      # Seeds mark the easy line.
      240 150  seed x=-78 y=245
      210 146  seed x=-78 y=225
      180 142  seed x=-78 y=195
      180 138
      230 134  seed x=-78 y=205
      270 130
      # Now they hang above it, and lie below.
      250 130
      250 130  seed x=-78 y=190
      220 126
      220 126  seed x=-78 y=285
      # And hug the lips.
      190 126  seed x=0 y=155
      240 122
      260 122  seed x=0 y=298
      200 122
      240 122  seed x=-78 y=160
      220 122`,

    elevators: `town
      # One slow lift, with room to watch it.
      230 140
      230 140  slide travel=20 period=480 phase=0
      230 120
      220 130  slide travel=30 period=480 phase=50  seed x=0 y=250
      220 116
      # Catch one at the top, then one at the bottom.
      220 120  slide travel=45 period=420 phase=0  seed x=0 y=175
      210 112
      220 120  slide travel=45 period=420 phase=50
      240 112
      # Now they are still moving as the bird goes through.
      230 122  slide travel=35 period=420 phase=25
      210 110
      220 122  slide travel=35 period=420 phase=75  seed x=-78 y=270
      240 108
      # Two in a row.
      220 116  slide travel=35 period=360 phase=5
      220 116  slide travel=35 period=360 phase=55  seed x=-78 y=175
      230 108
      210 108`,

    'rush-hour': `town
      # A street that rolls like a wave.
      230 134
      230 122  slide travel=30 period=480 phase=0
      230 118  slide travel=30 period=480 phase=17
      230 118  slide travel=30 period=480 phase=33  seed x=0 y=245
      230 114  slide travel=30 period=480 phase=50
      230 114  slide travel=30 period=480 phase=67
      220 108
      # It climbs, and swells.
      200 114  slide travel=40 period=420 phase=50
      190 114  slide travel=40 period=420 phase=75
      180 110  slide travel=40 period=420 phase=0  seed x=-78 y=140
      200 106
      250 106  seed x=-78 y=275
      # Neighbours go opposite ways.
      230 112  slide travel=40 period=360 phase=0
      230 112  slide travel=40 period=360 phase=50
      230 110  slide travel=40 period=360 phase=0  seed x=0 y=165
      230 110  slide travel=40 period=360 phase=50
      220 106
      240 106  seed x=-70 y=190
      220 106`,
  },
} as const;
