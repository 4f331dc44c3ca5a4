//~ why: a function may have hundreds of variables
//~ exit: 1307
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: the frame has a fixed size, or a variable's number is kept in one byte
//~ read: The stack frame
int main(void) {
    int a0 = 1; int a1 = 2; int a2 = 3; int a3 = 4; int a4 = 5;
    int a5 = 6; int a6 = 7; int a7 = 8; int a8 = 9; int a9 = 10;
    int b0 = 11; int b1 = 12; int b2 = 13; int b3 = 14; int b4 = 15;
    int b5 = 16; int b6 = 17; int b7 = 18; int b8 = 19; int b9 = 20;
    int c0 = 21; int c1 = 22; int c2 = 23; int c3 = 24; int c4 = 25;
    int c5 = 26; int c6 = 27; int c7 = 28; int c8 = 29; int c9 = 30;
    int d0 = 31; int d1 = 32; int d2 = 33; int d3 = 34; int d4 = 35;
    int d5 = 36; int d6 = 37; int d7 = 38; int d8 = 39; int d9 = 40;
    int e0 = 41; int e1 = 42; int e2 = 43; int e3 = 44; int e4 = 45;
    int e5 = 46; int e6 = 47; int e7 = 48; int e8 = 49; int e9 = 50;
    int f0 = 51; int f1 = 52; int f2 = 53; int f3 = 54; int f4 = 55;
    int f5 = 56; int f6 = 57; int f7 = 58; int f8 = 59; int f9 = 60;
    int g0 = 61; int g1 = 62; int g2 = 63; int g3 = 64; int g4 = 65;
    int g5 = 66; int g6 = 67; int g7 = 68; int g8 = 69; int g9 = 70;
    int h0 = 71; int h1 = 72; int h2 = 73; int h3 = 74; int h4 = 75;
    int h5 = 76; int h6 = 77; int h7 = 78; int h8 = 79; int h9 = 80;
    int i0 = 81; int i1 = 82; int i2 = 83; int i3 = 84; int i4 = 85;
    int i5 = 86; int i6 = 87; int i7 = 88; int i8 = 89; int i9 = 90;
    int j0 = 91; int j1 = 92; int j2 = 93; int j3 = 94; int j4 = 95;
    int j5 = 96; int j6 = 97; int j7 = 98; int j8 = 99; int j9 = 100;
    int k0 = 101; int k1 = 102; int k2 = 103; int k3 = 104; int k4 = 105;
    int k5 = 106; int k6 = 107; int k7 = 108; int k8 = 109; int k9 = 110;
    int l0 = 111; int l1 = 112; int l2 = 113; int l3 = 114; int l4 = 115;
    int l5 = 116; int l6 = 117; int l7 = 118; int l8 = 119; int l9 = 120;
    int m0 = 121; int m1 = 122; int m2 = 123; int m3 = 124; int m4 = 125;
    int m5 = 126; int m6 = 127; int m7 = 128; int m8 = 129; int m9 = 130;
    int n0 = 131; int n1 = 132; int n2 = 133; int n3 = 134; int n4 = 135;
    int n5 = 136; int n6 = 137; int n7 = 138; int n8 = 139; int n9 = 140;
    int o0 = 141; int o1 = 142; int o2 = 143; int o3 = 144; int o4 = 145;
    int o5 = 146; int o6 = 147; int o7 = 148; int o8 = 149; int o9 = 150;
    int p0 = 151; int p1 = 152; int p2 = 153; int p3 = 154; int p4 = 155;
    int p5 = 156; int p6 = 157; int p7 = 158; int p8 = 159; int p9 = 160;
    int q0 = 161; int q1 = 162; int q2 = 163; int q3 = 164; int q4 = 165;
    int q5 = 166; int q6 = 167; int q7 = 168; int q8 = 169; int q9 = 170;
    int r0 = 171; int r1 = 172; int r2 = 173; int r3 = 174; int r4 = 175;
    int r5 = 176; int r6 = 177; int r7 = 178; int r8 = 179; int r9 = 180;
    int s0 = 181; int s1 = 182; int s2 = 183; int s3 = 184; int s4 = 185;
    int s5 = 186; int s6 = 187; int s7 = 188; int s8 = 189; int s9 = 190;
    int t0 = 191; int t1 = 192; int t2 = 193; int t3 = 194; int t4 = 195;
    int t5 = 196; int t6 = 197; int t7 = 198; int t8 = 199; int t9 = 200;
    int u0 = 201; int u1 = 202; int u2 = 203; int u3 = 204; int u4 = 205;
    int u5 = 206; int u6 = 207; int u7 = 208; int u8 = 209; int u9 = 210;
    int v0 = 211; int v1 = 212; int v2 = 213; int v3 = 214; int v4 = 215;
    int v5 = 216; int v6 = 217; int v7 = 218; int v8 = 219; int v9 = 220;
    int w0 = 221; int w1 = 222; int w2 = 223; int w3 = 224; int w4 = 225;
    int w5 = 226; int w6 = 227; int w7 = 228; int w8 = 229; int w9 = 230;
    int x0 = 231; int x1 = 232; int x2 = 233; int x3 = 234; int x4 = 235;
    int x5 = 236; int x6 = 237; int x7 = 238; int x8 = 239; int x9 = 240;
    int y0 = 241; int y1 = 242; int y2 = 243; int y3 = 244; int y4 = 245;
    int y5 = 246; int y6 = 247; int y7 = 248; int y8 = 249; int y9 = 250;
    int z0 = 251; int z1 = 252; int z2 = 253; int z3 = 254; int z4 = 255;
    int z5 = 256; int z6 = 257; int z7 = 258; int z8 = 259; int z9 = 260;
    int A0 = 261; int A1 = 262; int A2 = 263; int A3 = 264; int A4 = 265;
    int A5 = 266; int A6 = 267; int A7 = 268; int A8 = 269; int A9 = 270;
    int B0 = 271; int B1 = 272; int B2 = 273; int B3 = 274; int B4 = 275;
    int B5 = 276; int B6 = 277; int B7 = 278; int B8 = 279; int B9 = 280;
    int C0 = 281; int C1 = 282; int C2 = 283; int C3 = 284; int C4 = 285;
    int C5 = 286; int C6 = 287; int C7 = 288; int C8 = 289; int C9 = 290;
    int D0 = 291; int D1 = 292; int D2 = 293; int D3 = 294; int D4 = 295;
    int D5 = 296; int D6 = 297; int D7 = 298; int D8 = 299; int D9 = 300;
    return a0 + (g4 + (m8 + (z5 + (z6 + (D8 + D9)))));
}
