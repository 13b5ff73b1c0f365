export const peaks = {
  bungee: `peaks
    # A gate that bounces and has nearly settled, and then two in full swing.
    230 sky
    230 130  spring pull=60 lead=300
    220 sky
    220 118  spring pull=80 lead=200  seed x=-78 y=220
    220 116  spring pull=-80 lead=200
    230 sky  bat gates=12
    # A whole cave hangs on springs. Ride it.
    240 200
    230 180  spring pull=70 lead=150
    220 180  spring pull=-70 lead=150  seed x=-60 y=220
    220 180  spring pull=70 lead=150  spikes x=-10 height=40 count=3
    220 180  spring pull=-70 lead=150  spikes x=-10 height=-40 count=3
    210 170  spring pull=90 lead=180  spikes x=-20 height=50 count=4
    200 sky  crates x=-20 y=200 rows=10 columns=2  seed x=50 y=94
    # Two swaps to a gate, and still it bounces.
    220 160  spring pull=-50 lead=150  spikes x=-10 height=-36 count=2
    230 150  spring pull=50 lead=150  spikes x=-70 height=32 count=1  spikes x=20 height=-32 count=1
    230 150  spring pull=-50 lead=150  spikes x=-50 height=32 count=1  spikes x=40 height=-32 count=1
    220 170  spring pull=80 lead=180  spikes x=-10 height=50 count=3  seed x=-80 y=215
    220 160
    # Out, into a row that is let go at once.
    220 sky
    220 112  spring pull=90 lead=200
    220 110  spring pull=-90 lead=200  seed x=-78 y=230
    220 110  spring pull=80 lead=250
    220 106`,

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
    # On foot, the road is lined with wasps.
    280 sky
    190 sky  wasps x=-78 y=310 count=5 angle=35 travel=0 phase=0
             wasps x=-78 y=145 count=5 angle=35 travel=0 phase=0
    250 110
    290 112
    310 sky  rocket gates=15
    # The same road by rocket: a turn at every gate.
    150 sky  crates x=-40 y=208 rows=16 columns=2  seed x=-10 y=160
    295 180 above
    140 sky  wasps x=-70 y=315 count=5 angle=45 travel=0 phase=0
             wasps x=-86 y=120 count=4 angle=45 travel=0 phase=0
    290 sky  wasps x=-86 y=315 count=5 angle=135 travel=0 phase=0
             wasps x=-70 y=115 count=4 angle=135 travel=0 phase=0  crates x=0 y=328 rows=6 columns=2
    # Through the mountain.
    150 170
    285 160 tunnel  crates x=-78 y=215 rows=6 columns=1
    150 146 tunnel  crates x=-78 y=215 rows=5 columns=2  seed x=0 y=150
    280 136 tunnel  crates x=-78 y=215 rows=5 columns=2
    150 136 tunnel
    # Out at the summit, and straight down the other side.
    90 sky  crates x=-60 y=208 rows=16 columns=3  seed x=-40 y=45
    240 190  crates x=-78 y=256 rows=12 columns=1
    320 sky  seed x=-50 y=335
    # Hairpins.
    190 130
    270 124
    200 sky  crates x=-60 y=208 rows=16 columns=4
    # And on foot again.
    220 sky
    250 sky  wasps x=-78 y=315 count=5 angle=160 travel=0 phase=0
             wasps x=-78 y=155 count=5 angle=160 travel=0 phase=0  seed x=-78 y=235
    260 106
    220 104`,

  avalanche: `peaks
    # Down the mountain, over its tall pines.
    120 110
    130 104  wasps x=-78 y=20 count=3 angle=90 travel=0 phase=0
    150 sky  wasps x=-60 y=270 count=8 angle=90 travel=0 phase=0
    190 106  spring pull=60 lead=150  seed x=-78 y=170
    200 sky  wasps x=-60 y=315 count=8 angle=90 travel=0 phase=0
    240 106  spring pull=-70 lead=150
    220 110
    # The avalanche.
    220 sky  fight giant=4 strength=3 first=1 second=2 third=4 fourth=3
    220 sky
    # Boulders.
    220 sky  250 sky  215 sky  190 sky  220 sky  170 sky  weakspot x=100 y=350
    # Icicles.
    220 sky  280 sky  340 sky  340 sky  160 sky  120 sky  weakspot x=45 y=215
    # Charge.
    220 sky  90 sky  90 sky  195 sky  200 sky  230 sky  weakspot x=100 y=350
    # Blizzard.
    220 sky  280 sky  280 sky  updraft x=100 lift=-60
    212 sky  updraft x=100 lift=-60
    148 sky  updraft x=100 lift=-60
    110 sky  weakspot x=115 y=345
    # Its end.
    220 sky  220 sky  220 sky
    220 106`,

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
};
