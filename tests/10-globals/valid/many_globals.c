//~ why: a file may have hundreds of variables
//~ exit: 758
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: a table of fixed size in the compiler is full
//~ read: File-scope variables
int g0 = 1; int g1; int g2 = 3; int g3; int g4 = 5; int g5;
int g6 = 7; int g7; int g8 = 9; int g9; int g10 = 11; int g11;
int g12 = 13; int g13; int g14 = 15; int g15; int g16 = 17; int g17;
int g18 = 19; int g19; int g20 = 21; int g21; int g22 = 23; int g23;
int g24 = 25; int g25; int g26 = 27; int g27; int g28 = 29; int g29;
int g30 = 31; int g31; int g32 = 33; int g33; int g34 = 35; int g35;
int g36 = 37; int g37; int g38 = 39; int g39; int g40 = 41; int g41;
int g42 = 43; int g43; int g44 = 45; int g45; int g46 = 47; int g47;
int g48 = 49; int g49; int g50 = 51; int g51; int g52 = 53; int g53;
int g54 = 55; int g55; int g56 = 57; int g57; int g58 = 59; int g59;
int g60 = 61; int g61; int g62 = 63; int g63; int g64 = 65; int g65;
int g66 = 67; int g67; int g68 = 69; int g69; int g70 = 71; int g71;
int g72 = 73; int g73; int g74 = 75; int g75; int g76 = 77; int g77;
int g78 = 79; int g79; int g80 = 81; int g81; int g82 = 83; int g83;
int g84 = 85; int g85; int g86 = 87; int g87; int g88 = 89; int g89;
int g90 = 91; int g91; int g92 = 93; int g93; int g94 = 95; int g95;
int g96 = 97; int g97; int g98 = 99; int g99; int g100 = 101; int g101;
int g102 = 103; int g103; int g104 = 105; int g105; int g106 = 107; int g107;
int g108 = 109; int g109; int g110 = 111; int g111; int g112 = 113; int g113;
int g114 = 115; int g115; int g116 = 117; int g117; int g118 = 119; int g119;
int g120 = 121; int g121; int g122 = 123; int g123; int g124 = 125; int g125;
int g126 = 127; int g127; int g128 = 129; int g129; int g130 = 131; int g131;
int g132 = 133; int g133; int g134 = 135; int g135; int g136 = 137; int g137;
int g138 = 139; int g139; int g140 = 141; int g141; int g142 = 143; int g143;
int g144 = 145; int g145; int g146 = 147; int g147; int g148 = 149; int g149;
int g150 = 151; int g151; int g152 = 153; int g153; int g154 = 155; int g155;
int g156 = 157; int g157; int g158 = 159; int g159; int g160 = 161; int g161;
int g162 = 163; int g163; int g164 = 165; int g165; int g166 = 167; int g167;
int g168 = 169; int g169; int g170 = 171; int g171; int g172 = 173; int g173;
int g174 = 175; int g175; int g176 = 177; int g177; int g178 = 179; int g179;
int g180 = 181; int g181; int g182 = 183; int g183; int g184 = 185; int g185;
int g186 = 187; int g187; int g188 = 189; int g189; int g190 = 191; int g191;
int g192 = 193; int g193; int g194 = 195; int g195; int g196 = 197; int g197;
int g198 = 199; int g199; int g200 = 201; int g201; int g202 = 203; int g203;
int g204 = 205; int g205; int g206 = 207; int g207; int g208 = 209; int g209;
int g210 = 211; int g211; int g212 = 213; int g213; int g214 = 215; int g215;
int g216 = 217; int g217; int g218 = 219; int g219; int g220 = 221; int g221;
int g222 = 223; int g223; int g224 = 225; int g225; int g226 = 227; int g227;
int g228 = 229; int g229; int g230 = 231; int g231; int g232 = 233; int g233;
int g234 = 235; int g235; int g236 = 237; int g237; int g238 = 239; int g239;
int g240 = 241; int g241; int g242 = 243; int g243; int g244 = 245; int g245;
int g246 = 247; int g247; int g248 = 249; int g249; int g250 = 251; int g251;
int g252 = 253; int g253; int g254 = 255; int g255; int g256 = 257; int g257;
int g258 = 259; int g259; int g260 = 261; int g261; int g262 = 263; int g263;
int g264 = 265; int g265; int g266 = 267; int g267; int g268 = 269; int g269;
int g270 = 271; int g271; int g272 = 273; int g273; int g274 = 275; int g275;
int g276 = 277; int g277; int g278 = 279; int g279; int g280 = 281; int g281;
int g282 = 283; int g283; int g284 = 285; int g285; int g286 = 287; int g287;
int g288 = 289; int g289; int g290 = 291; int g291; int g292 = 293; int g293;
int g294 = 295; int g295; int g296 = 297; int g297; int g298 = 299; int g299;

int main(void) {
    g299 = 7;
    return g0 + g64 + g128 + g255 + g256 + g298 + g299;
}
