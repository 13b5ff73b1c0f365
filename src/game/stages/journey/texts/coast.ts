export const coast = {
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
    # Off the end of the pier.
    230 124
    200 120
    180 sky  diver gates=16
    # Open water, and a first pipe to duck under.
    190 sky  seed x=-30 y=200
    220 sky
    240 170 above  seed x=0 y=240
    # Let go, and rest at the surface until the jellyfish come.
    110 sky  spikes x=-20 height=40 count=5  seed x=10 y=66
    200 sky  jellyfish x=30 y=85 count=2 travel=0 phase=0
    260 sky  jellyfish x=0 y=130 count=4 travel=10 phase=25
    # Over the reef, and between two strings of them.
    190 sky  seed x=0 y=190
    160 160 below
    210 sky  jellyfish x=0 y=95 count=2 travel=15 phase=25  jellyfish x=0 y=330 count=3 travel=15 phase=25
    260 sky  jellyfish x=-40 y=225 count=2 travel=70 phase=5
    # How low can you go? The sand is soft.
    280 150 above
    320 130 above  jellyfish x=-78 y=190 count=2 travel=20 phase=50
    340 110 above  seed x=0 y=368
    # Now float all the way up, and leap.
    230 sky  seed x=0 y=215
    130 160 below
    130 sky
    190 sky  seed x=-110 y=95
    220 124
    240 116
    210 116`,

  rally: `coast
    # A ball keeps one goal. The other leads to the caves.
    250 sky
    270 120 fork  ball x=-45 y=120 drift=0 lead=136
    240 120
    260 sky  bat gates=17
    # Rock is safe. Seeds lead up to the roof, and down again.
    270 200
    250 200  seed x=0 y=164
    240 190  seed x=20 y=320
    # Spikes below, spikes above.
    240 190  spikes x=10 height=36 count=3
    220 190  spikes x=10 height=-36 count=3
    200 180  spikes x=0 height=44 count=4  seed x=0 y=124
    # The smugglers' hall, with a seed to catch in the air.
    200 sky  crates x=-20 y=200 rows=10 columns=2
    200 sky  seed x=-60 y=200
    # The cave pinches, and the swaps are quick.
    240 150  spikes x=-20 height=-36 count=3
    280 124  spikes x=-30 height=30 count=3
    300 110  spikes x=-50 height=-28 count=2
    270 160  crates x=-10 y=270 rows=6 columns=3
    # A long run on the roof, over a bed of nails.
    220 190  spikes x=-20 height=40 count=8
    170 200  spikes x=-20 height=70 count=8  seed x=0 y=84
    190 200  spikes x=50 height=-80 count=2
    230 180  spikes x=30 height=60 count=2
    230 150
    # Daylight.
    230 sky
    260 112 fork  ball x=-45 y=110 drift=0 lead=138  seed x=-78 y=245
    220 112`,

  'high-tide': `coast
    # The sea comes in, and the way must climb with it.
    250 sky  tide gates=5 height=170
    170 sky
    165 120 above  seed x=-78 y=160
    180 sky  wasps x=-78 y=170 count=1 angle=0 travel=0 phase=0
    200 112 above  wasps x=-78 y=205 count=1 angle=0 travel=0 phase=0
    240 108
    # The whale.
    220 sky  fight giant=2 strength=2 first=1 second=2 third=3 fourth=4
    220 sky
    # Serve.
    220 sky  210 sky  170 sky  125 sky  225 sky  240 sky  weakspot x=90 y=315
    # Gulp.
    220 sky  90 sky  200 sky  305 sky  190 sky  170 sky  weakspot x=105 y=318
    # Song.
    220 sky  diver gates=6
    235 sky  280 sky  242 sky  168 sky  200 sky  weakspot x=40 y=260
    # Breach.
    220 sky  140 sky  100 sky  150 sky  300 sky  300 sky  weakspot x=100 y=320
    # Its end.
    220 sky  220 sky  220 sky
    230 120`,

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
};
