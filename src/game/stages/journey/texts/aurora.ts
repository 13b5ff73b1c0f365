export const aurora = {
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
    # Night falls, and there is only a lantern.
    230 120  lantern gates=16 radius=200
    190 112  seed x=-78 y=210
    240 108
    250 sky  bat gates=18
    # A bat is at home in the dark. The cave winds down.
    240 200
    270 180  spikes x=10 height=44 count=3
    310 150  spikes x=-10 height=-40 count=3  seed x=-10 y=370
    260 170  spikes x=-20 height=70 count=2
    # It climbs a chimney, and opens on a hall of sparks.
    170 170  spikes x=-30 height=-44 count=4
    130 150  spikes x=-30 height=36 count=2
    190 sky  seed x=-30 y=190
    200 sky  sparks count=2 radius=100 period=600 phase=22
    200 sky  sparks count=2 radius=100 period=600 phase=28  seed x=0 y=200
    220 170
    # Teeth, and the lantern burns lower.
    240 150  spikes x=-60 height=34 count=1  spikes x=25 height=-34 count=1
    260 140  spikes x=-50 height=32 count=1  spikes x=30 height=-32 count=1
    230 130  spikes x=-45 height=30 count=1  spikes x=35 height=-30 count=1  lantern gates=8 radius=170
    200 190  crates x=-10 y=200 rows=8 columns=2
    # The jaws: drop between two fangs.
    200 200  spikes x=-60 height=-90 count=2  spikes x=50 height=90 count=2  seed x=-5 y=200
    230 200  spikes x=0 height=-90 count=2
    230 160  spikes x=-50 height=50 count=2
    220 140
    # Out under the stars.
    220 sky
    190 108  seed x=-78 y=205
    230 104
    200 106`,

  'slow-sand': `aurora
    # Time slows, and the gaps narrow to match.
    230 120
    200 96  hourglass gates=3 speed=60
    240 88  seed x=-78 y=220
    200 84
    280 sky
    300 sky  rocket gates=14
    # A rocket at full speed.
    145 sky  crates x=-50 y=208 rows=16 columns=2  seed x=-20 y=160
    270 170
    150 170  crates x=-78 y=256 rows=12 columns=2
    # In slow motion it can thread a needle, and every splinter shows.
    240 104  hourglass gates=4 speed=50  crates x=-78 y=208 rows=16 columns=1
    170 96  crates x=-78 y=208 rows=16 columns=2  seed x=0 y=165
    240 92  crates x=-78 y=208 rows=16 columns=2
    220 sky  sparks count=4 radius=84 period=640 phase=10  seed x=0 y=220
    # Full speed again, up to the stars.
    110 sky  crates x=-60 y=208 rows=16 columns=2  seed x=0 y=60
    215 180
    320 sky
    # The last grains.
    190 120  hourglass gates=3 speed=50
    200 104 tunnel  crates x=-78 y=195 rows=4 columns=2
    250 104 tunnel  seed x=-78 y=230
    200 sky  crates x=-50 y=208 rows=16 columns=4
    220 sky
    170 108
    220 104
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
    # The hawk.
    220 sky  fight giant=5 strength=3 first=1 second=2 third=3 fourth=4
    220 sky
    # Quills.
    220 sky  180 sky  220 sky  220 sky  200 sky  255 sky  weakspot x=100 y=352
    # Fire.
    220 sky  300 sky  340 sky  220 sky  110 sky  110 sky  weakspot x=110 y=330
    # Clocks.
    220 sky  130 sky  110 sky  290 sky  300 sky  110 sky  170 sky  weakspot x=70 y=335
    # Overwound.
    220 sky  rocket gates=7
    180 sky  190 sky  220 sky  190 sky  225 sky  180 sky  weakspot x=110 y=270
    # Its end.
    220 sky  220 sky  220 sky
    230 112`,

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
};
