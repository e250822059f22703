package org.tubes.scorecard;
public final class T {
    public static double bins=48, minRows=10, minShare=0.002, base=1.2, share=0.0003, cut=1, category=0.7, column=0.5, step=0.15, turn=1.5, digit=0.08, item=1.5, itemLog=0.7, tube=0.5, reuse=1,
      ridge=2, tubeRidge=1, freedom=4, softRidge=0.1, softBase=0.15, softShare=0.0003, smooth=1, sweeps=6, a=0.6, b=0.03, bw=0.03, bc=0.03, jump=10, mix=0, offers=16, hrows=4096, srows=4096, tol=2, centres=2, seeds=6,
      tubeRounds=8, lenient=0.4, multiSmooth=1, debug=0, catLog=0.6, value=0.5, tubes=1, itemShare=1.5, x1=0.7, x2=0.5, x3=0.25, x4=0.5, x5=1;
}
