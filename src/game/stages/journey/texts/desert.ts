export const desert = {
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
    # A whirlwind with a seed in its eye, and one that hides a wasp.
    230 sky
    230 sky  whirlwind x=-78 y=220 pull=70  seed x=-78 y=220
    230 130 above
    230 sky  whirlwind x=-78 y=240 pull=90  wasps x=-78 y=240 count=1 angle=0 travel=0 phase=0
    220 116
    210 sky  diver gates=13
    # The oasis has whirlpools.
    220 sky
    240 sky  whirlwind x=-40 y=240 pull=40  seed x=-40 y=240
    220 150
    # This one hides a jellyfish.
    180 sky  whirlwind x=0 y=250 pull=45  jellyfish x=0 y=250 count=1 travel=0 phase=0
             jellyfish x=0 y=70 count=1 travel=0 phase=0
    200 140
    # A current carries you down to the bed, and a spring throws you up a well.
    280 150 above  updraft x=-90 lift=-45
    320 140 tunnel  seed x=-60 y=320
    140 150 below  updraft x=-100 lift=45
    130 sky  seed x=-20 y=90
    # A slalom of whirlpools.
    250 sky  whirlwind x=0 y=170 pull=50  jellyfish x=0 y=130 count=4 travel=0 phase=0
    190 sky  whirlwind x=0 y=270 pull=50  jellyfish x=0 y=325 count=4 travel=0 phase=0
    240 140  whirlwind x=-50 y=240 pull=50  seed x=-50 y=240
    180 sky
    # On dry land they pull towards the pipes.
    220 sky
    230 112  whirlwind x=-60 y=280 pull=130
    210 112  whirlwind x=-60 y=160 pull=140
    220 108`,

  sandstorm: `desert
    # Gusts go up and down by turns.
    230 112 fork
    260 sky
    230 120 above  updraft x=-70 lift=90  seed x=-70 y=320
    200 110  updraft x=-110 lift=-100  updraft x=-40 lift=-100
    260 sky
    230 120 fork  updraft x=-90 lift=35  seed x=0 y=74
    220 108  updraft x=-110 lift=-100  updraft x=-40 lift=-100
    # The worm.
    220 sky  fight giant=3 strength=3 first=1 second=2 third=3 fourth=4
    220 sky
    # Arches.
    220 sky  100 sky  90 sky  280 sky  335 sky  335 sky  weakspot x=100 y=350
    # Bite.
    220 sky  320 sky  110 sky  320 sky  100 sky  130 sky  weakspot x=100 y=350
    # Cacti.
    220 sky  bat gates=6
    220 sky  220 sky  220 sky  220 sky  220 sky  weakspot x=45 y=125
    # Coil.
    220 sky  210 sky  210 sky  285 sky  210 sky  135 sky  weakspot x=120 y=345
    # Its end.
    220 sky  220 sky  220 sky
    230 112`,

  'wind-tunnel': `desert
    # A new form every few gates, and no calm between them.
    230 104  updraft x=-78 lift=50
    290 sky  rocket gates=5
    140 sky  crates x=-50 y=208 rows=16 columns=2
    270 116  seed x=0 y=280
    170 116 tunnel  crates x=-78 y=220 rows=4 columns=2
    260 112 tunnel
    220 sky  diver gates=5
    240 sky
    250 104  updraft x=-90 lift=-30
    220 104 tunnel  seed x=-78 y=240
    250 104 tunnel  whirlwind x=-78 y=190 pull=45
    220 sky  bat gates=4
    240 170
    220 130  spikes x=-60 height=36 count=1  spikes x=-5 height=-36 count=1  spikes x=50 height=36 count=1
    240 130  spikes x=-52 height=-36 count=1  spikes x=3 height=36 count=1
    240 150  spikes x=-70 height=-36 count=2  spikes x=-15 height=36 count=1  seed x=-15 y=180
    230 sky
    200 104  updraft x=-78 lift=60
    240 104 tunnel  updraft x=-78 lift=-100
    240 sky  diver gates=3
    230 sky
    200 104  whirlwind x=-60 y=150 pull=55
    290 sky  rocket gates=4  jellyfish x=-50 y=130 count=5 travel=0 phase=0
    140 sky  crates x=-50 y=208 rows=16 columns=3
    260 112  seed x=0 y=270
    180 108  slide travel=30 period=400 phase=25
    200 sky  crates x=-60 y=208 rows=16 columns=4
    220 sky
    200 104  whirlwind x=-60 y=250 pull=130
    230 104 tunnel  updraft x=-78 lift=-100`,
};
