export const town = {
  'first-flight': `town
    # Open sky, with a seed on the way.
    240 sky
    240 sky  seed x=0 y=240
    # Chimneys, which grow into a hill.
    230 200 below
    215 180 below  seed x=0 y=215
    190 170 below
    165 160 below  seed x=0 y=165
    190 160 below
    230 sky  seed x=0 y=250
    # One to duck under.
    250 150 above
    240 sky
    # And the real thing.
    215 150 below
    190 140 below
    220 160  seed x=0 y=220
    230 146`,

  breadcrumbs: `town
    # A fork: the wide way is safe.
    230 sky  seed x=-78 y=240
    240 140 fork
    260 sky
    280 sky  rocket gates=13
    # Lift-off, through a wall that no rocket can miss. Seeds draw the first turns.
    130 sky  crates x=-50 y=208 rows=16 columns=1  seed x=-20 y=145
    280 sky  crates x=-78 y=208 rows=16 columns=2  seed x=0 y=275
    # Over a chimney and under a pipe, at one press a gate.
    140 200 below  seed x=0 y=150
    290 200 above  crates x=-78 y=328 rows=6 columns=2
    140 190 below  crates x=-78 y=304 rows=8 columns=3  seed x=0 y=140
    290 180 above  crates x=-78 y=280 rows=10 columns=2
    # The warehouse, with nothing to fear.
    140 sky  crates x=-100 y=208 rows=16 columns=2  crates x=0 y=208 rows=16 columns=2
    90 sky  crates x=-60 y=208 rows=16 columns=4  seed x=-40 y=50
    # One long dive, and one long climb.
    240 200 above  crates x=-78 y=256 rows=12 columns=1
    330 sky  crates x=-40 y=352 rows=4 columns=4  seed x=-40 y=335
    190 200 below  crates x=-78 y=304 rows=8 columns=2
    120 sky  crates x=-78 y=208 rows=16 columns=2
    220 sky  crates x=-60 y=208 rows=16 columns=3
    # Wings again. At this fork, the seeds lead to the narrow way.
    200 sky
    260 130 fork  seed x=-78 y=150  seed x=0 y=99
    200 sky
    230 126`,

  elevators: `town
    # One slow lift, with room to watch it.
    230 sky
    230 150  slide travel=40 period=480 phase=0
    210 sky
    220 140  slide travel=50 period=480 phase=50  seed x=0 y=270
    240 sky
    # Catch one at the top, then one at the bottom.
    220 130  slide travel=70 period=520 phase=0  seed x=0 y=150
    200 sky
    220 130  slide travel=70 period=520 phase=50
    250 sky
    # Now they are still moving as the bird goes through.
    230 128  slide travel=50 period=480 phase=25
    230 128  slide travel=50 period=480 phase=75  seed x=-78 y=260
    230 sky
    # A whole lobby of them.
    220 116  slide travel=45 period=420 phase=5
    220 116  slide travel=45 period=420 phase=55  seed x=-78 y=230
    220 114  slide travel=45 period=420 phase=5
    220 114  slide travel=45 period=420 phase=55
    230 sky
    220 112`,

  'rush-hour': `town
    # Wasps commute in lanes. Change lanes to get by.
    240 sky
    240 sky  wasps x=-78 y=250 count=3 angle=0 travel=0 phase=0
    280 130 above  seed x=-78 y=280
    230 sky  wasps x=-78 y=215 count=3 angle=0 travel=0 phase=0
             wasps x=-78 y=60 count=3 angle=0 travel=0 phase=0
    200 120 below
    200 sky  wasps x=-78 y=205 count=3 angle=0 travel=0 phase=0
             wasps x=-78 y=20 count=3 angle=0 travel=0 phase=0  seed x=-78 y=120
    230 130
    # The crane.
    220 sky  fight giant=1 strength=1 first=1 second=2 third=4 fourth=3
    220 sky
    # Wreck.
    220 sky  140 sky  270 sky  220 sky  190 sky  250 sky  weakspot x=100 y=335
    # Stairs.
    220 sky  190 sky  120 sky  90 sky  240 sky  330 sky  weakspot x=55 y=240
    # Trusses.
    220 sky  rocket gates=6
    130 sky  120 sky  crates x=-24 y=80 rows=4 columns=2
    290 sky  crates x=39 y=325 rows=4 columns=2
    150 sky  140 sky  crates x=-55 y=80 rows=4 columns=2  weakspot x=50 y=215
    # Lift.
    220 sky  220 sky  230 sky  160 sky  225 sky  290 sky  weakspot x=110 y=350
    # Its end.
    220 sky  220 sky  220 sky
    230 130`,

  'wasps-nest': `town
    230 sky
    200 106  wasps x=-78 y=300 count=4 angle=90 travel=0 phase=0
             wasps x=-78 y=90 count=4 angle=90 travel=0 phase=0
    190 sky  wasps x=-78 y=270 count=5 angle=25 travel=0 phase=0
             wasps x=-78 y=120 count=5 angle=25 travel=0 phase=0  seed x=-78 y=195
    240 104  wasps x=-78 y=90 count=6 angle=90 travel=0 phase=0
    250 104  wasps x=-78 y=310 count=3 angle=90 travel=0 phase=0
             wasps x=-78 y=115 count=5 angle=90 travel=0 phase=0
    200 104 fork  wasps x=-78 y=285 count=3 angle=0 travel=0 phase=0
                  wasps x=-78 y=130 count=3 angle=0 travel=0 phase=0
    220 sky  wasps x=-78 y=100 count=5 angle=90 travel=30 phase=25
             wasps x=-78 y=350 count=4 angle=90 travel=30 phase=25  seed x=-78 y=235
    220 104  slide travel=40 period=360 phase=25
    260 sky  wasps x=-78 y=310 count=5 angle=145 travel=0 phase=0
             wasps x=-78 y=165 count=5 angle=145 travel=0 phase=0  seed x=-78 y=240
    250 104  wasps x=-78 y=140 count=5 angle=90 travel=0 phase=0
             wasps x=-78 y=350 count=3 angle=90 travel=0 phase=0
    180 104  wasps x=-78 y=295 count=4 angle=90 travel=0 phase=0
             wasps x=-78 y=95 count=4 angle=90 travel=0 phase=0
    220 104  wasps x=-78 y=335 count=4 angle=90 travel=20 phase=50
             wasps x=-78 y=90 count=4 angle=90 travel=20 phase=50
    170 104  wasps x=-78 y=290 count=4 angle=90 travel=0 phase=0
             wasps x=-78 y=90 count=4 angle=90 travel=0 phase=0
    200 104`,
};
