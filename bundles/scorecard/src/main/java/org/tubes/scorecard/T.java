package org.tubes.scorecard;
public final class T {
    public static double bins=40, minRows=10, minShare=0.002, base=1.2, share=0.00025, cut=1, category=0.9, column=0.25, step=0.1, turn=0.8, digit=0.05, item=2, itemLog=0.7, tube=0.1, reuse=1,
      ridge=2, tubeRidge=0.6, freedom=4, softRidge=0.1, softBase=0.17, softShare=0.00018, smooth=1, sweeps=6, a=2, aw=2, hyper=2, js=0.2, big=99, b=0.05, bw=0.1, bc=0.1, jump=30, mix=0, offers=16, hrows=4096, srows=4096, tol=5, centres=1, clean=0, pool=0, rise=1.4, over=0, settle=0.1, seeds=5, besideP=0.7, reviseP=1,
      tubeRounds=8, lenient=0.4, multiSmooth=0, mbase=0.55, debug=0, catLog=0.6, value=0.75, tubes=1, itemShare=1.5, stake=0.2, patience=2, iters=3, startItems=8, misses=2, greedy=1, carry=1, bonus=0.5, both=0, keep=0.5, cheap=0.4, strict=1, borne=3, slack=1.5, contrary=1, tubeTurn=3, radius=0.7, clip=0.45, reach=6, tolShare=0, damp=0.1, sharp=1, perCentre=200, abandon=0.3, least=0.05, gate=0.15, fade=1, first=1, x1=0.7, x2=0.5, x3=0, x4=0.5, x5=1;
}
