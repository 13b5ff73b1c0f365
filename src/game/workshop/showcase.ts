/** Stages to fly and remix, which show what can be built. */

export const SHOWCASE = {
  rollercoaster: `town
    240 sky
    240 140
    190 134 tunnel  seed x=-78 y=215
    130 130 tunnel
    100 130 tunnel  seed x=0 y=100
    190 140 tunnel
    290 140 tunnel  updraft x=-78 lift=-40
    330 130 tunnel  seed x=0 y=330
    260 134 tunnel  updraft x=-78 lift=70
    170 134 tunnel  updraft x=-78 lift=70  border land=3
    100 130 tunnel  seed x=0 y=100
    200 140 tunnel
    310 140 tunnel  seed x=0 y=320
    240 130 tunnel  updraft x=-78 lift=70
    220 130 tunnel  slide travel=35 period=320 phase=0  border land=4
    220 130 tunnel  slide travel=35 period=320 phase=50
    220 130 tunnel  slide travel=35 period=320 phase=0
    220 130 tunnel  seed x=0 y=220`,

  ballPit: `coast
    200 sky  ball x=-110 y=330 drift=0 lead=63  ball x=-78 y=300 drift=0 lead=78  ball x=-46 y=270 drift=0 lead=90
    170 sky  ball x=-110 y=250 drift=0 lead=97  ball x=-78 y=235 drift=0 lead=102  ball x=-46 y=250 drift=0 lead=97
    220 sky  ball x=-110 y=290 drift=0 lead=82  ball x=-78 y=320 drift=0 lead=68  ball x=-46 y=350 drift=0 lead=60
    270 sky  ball x=-110 y=150 drift=0 lead=128  ball x=-78 y=120 drift=0 lead=136  ball x=-46 y=150 drift=0 lead=128  seed x=-78 y=280
    260 sky  ball x=-110 y=110 drift=0 lead=138  ball x=-78 y=140 drift=0 lead=130  ball x=-46 y=170 drift=0 lead=122
    190 sky
    160 sky  ball x=-110 y=260 drift=40 lead=94  ball x=-78 y=240 drift=0 lead=100  ball x=-46 y=260 drift=-40 lead=94  seed x=-78 y=150
    220 sky  ball x=-110 y=300 drift=0 lead=78  ball x=-78 y=110 drift=0 lead=138  ball x=-46 y=310 drift=0 lead=73
    220 sky  ball x=-110 y=120 drift=0 lead=136  ball x=-78 y=305 drift=0 lead=75  ball x=-46 y=110 drift=0 lead=138
    220 sky  ball x=-110 y=300 drift=0 lead=78  ball x=-78 y=110 drift=0 lead=138  ball x=-46 y=310 drift=0 lead=73  seed x=-78 y=215
    200 sky  ball x=-110 y=280 drift=-30 lead=86  ball x=-78 y=290 drift=0 lead=82  ball x=-46 y=280 drift=30 lead=86
    200 150`,

  trampolines: `peaks
    260 sky
    200 150 below  pad x=-78 y=310 rise=150  seed x=-20 y=180
    300 150 above
    170 150 below  pad x=-100 y=340 rise=197  seed x=-20 y=150
    280 sky  pad x=-20 y=350 rise=197
    140 150 below  seed x=-78 y=160
    220 140  spring pull=90 lead=200  pad x=-78 y=300 rise=100
    220 140  spring pull=-90 lead=200  pad x=-78 y=300 rise=100
    280 sky  pad x=-78 y=360 rise=120  pad x=40 y=330 rise=190
    130 150 below  seed x=-40 y=130
    220 140  spring pull=100 lead=130
    260 sky  pad x=-78 y=340 rise=197  seed x=0 y=150
    200 150`,

  noGravity: `desert
    240 sky
    220 170  updraft x=-110 lift=45  updraft x=-38 lift=45
    180 170  updraft x=-110 lift=45  updraft x=-38 lift=45  seed x=-78 y=190
    170 sky  updraft x=-110 lift=60  updraft x=-38 lift=60
    220 sky
    260 170  whirlwind x=-78 y=270 pull=100  seed x=-78 y=270
    190 170  whirlwind x=-78 y=190 pull=100  seed x=-78 y=190
    220 sky  updraft x=-110 lift=-60  updraft x=-38 lift=-60
    240 170  updraft x=-110 lift=-60  updraft x=-38 lift=-60
    150 180 below  updraft x=-78 lift=120
    250 180  updraft x=-78 lift=-60  seed x=-78 y=210
    160 180 below  updraft x=-78 lift=120
    210 sky  whirlwind x=-78 y=210 pull=157  seed x=-78 y=210
    220 170`,

  bulletTime: `aurora
    220 sky
    220 120  hourglass gates=10 speed=45  lantern gates=10 radius=170
    220 110  sparks count=4 radius=80 period=420 phase=12
    200 sky  wasps x=-78 y=305 count=4 angle=90 travel=0 phase=0  wasps x=-78 y=90 count=5 angle=90 travel=0 phase=0  seed x=-78 y=205
    200 104  sparks count=3 radius=64 period=300 phase=25
    250 100  slide travel=40 period=260 phase=25  seed x=-78 y=230
    230 sky  sparks count=4 radius=103 period=360 phase=0  seed x=0 y=230
    200 104  spring pull=50 lead=200
    200 96  wasps x=-78 y=275 count=3 angle=0 travel=0 phase=0  wasps x=-78 y=115 count=3 angle=0 travel=0 phase=0
    200 104  sparks count=2 radius=70 period=480 phase=25
    200 96  seed x=0 y=220
    220 sky
    220 150`,

  fancyDress: `town
    230 sky
    270 sky  rocket gates=5
    130 sky  crates x=-50 y=208 rows=16 columns=2  seed x=-10 y=135
    280 200 above  crates x=-78 y=304 rows=8 columns=3
    140 200 below  crates x=-78 y=208 rows=16 columns=1
    260 sky  crates x=-78 y=208 rows=16 columns=4  seed x=0 y=280
    220 sky  diver gates=5  border land=2
    220 sky
    240 sky  jellyfish x=0 y=105 count=3 travel=10 phase=25  spikes x=0 height=36 count=5
    300 160 above  seed x=0 y=320
    220 sky  jellyfish x=-20 y=330 count=3 travel=20 phase=25
    220 sky  bat gates=6  border land=4
    240 200
    230 190  spikes x=0 height=36 count=3  seed x=0 y=150
    180 170  spikes x=0 height=-36 count=3
    220 180  slide travel=40 period=320 phase=0  crates x=0 y=220 rows=4 columns=2
    240 190  spikes x=-10 height=50 count=6
    220 170
    220 sky
    220 150`,

  giantParty: `town
    220 sky  fight giant=1 strength=1 first=2 second=0 third=0 fourth=0
    220 sky  220 sky  190 sky  120 sky  90 sky  240 sky  330 sky  weakspot x=55 y=240
    220 sky  220 sky  220 sky  border land=2
    220 sky  fight giant=2 strength=1 first=2 second=0 third=0 fourth=0
    220 sky  220 sky  90 sky  200 sky  305 sky  190 sky  170 sky  weakspot x=105 y=318
    220 sky  220 sky  220 sky  border land=3
    220 sky  fight giant=3 strength=1 first=4 second=0 third=0 fourth=0
    220 sky  220 sky  210 sky  210 sky  285 sky  210 sky  135 sky  weakspot x=120 y=345
    220 sky  220 sky  220 sky  border land=4
    220 sky  fight giant=4 strength=1 first=1 second=0 third=0 fourth=0
    220 sky  220 sky  250 sky  215 sky  190 sky  220 sky  170 sky  weakspot x=100 y=350
    220 sky  220 sky  220 sky  border land=5
    220 sky  fight giant=5 strength=1 first=2 second=0 third=0 fourth=0
    220 sky  220 sky  300 sky  340 sky  220 sky  110 sky  110 sky  weakspot x=110 y=330
    220 sky  220 sky  220 sky
    220 150`,
};

export type ShowcaseId = keyof typeof SHOWCASE;
