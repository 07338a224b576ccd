<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>Reset brings the red box back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the corners of the red box, and press Apply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Drag on the ground to paint. Shift smooths, Ctrl inverts, and [ and ] change the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still running. Wait for it, or cancel it, before you paint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brush: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the shape to the rock, replace the rock with it, or keep the lower or the higher of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rock is flat, so there was nothing to stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift and scale the heights, or stretch them to fill a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is added to every height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the relief about the mean height. Below 0 it turns hills into hollows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the lowest rock ends up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the highest rock ends up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises or lowers the rock, and scales its relief.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates %L1 m across are too small for the map&apos;s cells, and were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the largest cracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many networks there are, each finer than the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the largest cracks; none is under two cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the largest cracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifted edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the plates curl up beside a crack, as dried mud does. Below 0 they are rounded off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wobble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the cracks wander from straight lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks the rock into plates, with a network of cracks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deep bowl, a wide floor with a central peak, or a shallow, slumped hollow with a bench.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Irregular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1, the rim is above the floor by 0.22, 0.135 or 0.095 of the diameter, by profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rim noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How ragged and ribbed the rim is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface noise to keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old ground&apos;s relief that is finer than this stays in the crater.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest relief beneath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is scattered where the rock under it varies by more than this. Set it below a fault&apos;s throw to keep them off the fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Craters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs one impact crater, or scatters many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault&apos;s two ends are in one place, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault lies off the map, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map resolves %1 subdivision steps along this fault, so it has no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One end of the control line; with none, the south-west corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its other end; with none, the north-east corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the side that holds the north-west corner is raised, or if negative lowered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the scarp. It smooths the step, and not the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the middle of the line bows to the right, on the way from its first end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault runs on across the whole map, or dies out at the ends of the line. On a wrapping map it always dies out, so that the map tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its length, at each end, over which a fault dies out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the line over which the thrown side tilts back. At 0 it is half the length of a fault that dies out, and endless otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdivision steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the line&apos;s segments are cut in two, as far as the map resolves them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each cut strays along the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each cut strays across the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crack length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far cracks reach into the higher side, in lengths of their segment. One segment in five has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crack width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step that makes the cracks, counted from the last. Each one more doubles their size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of a fissure between the two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fissure depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far that fissure goes below the lower side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks the rock along a jagged line, and throws one side up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock slides off steeper slopes. Hard rock stands steeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it slides; in a step it goes at most one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slumps steep rock into talus, and loses none of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the ground to the cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of that height that is cliff; the rest is talus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talus angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope of the rubble under the cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raggedness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How deeply bays and gullies cut the outline. At 0 it is a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cap hardness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes into the hardness layer, so that erosion spares the cap and the cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises mesas and buttes, with flat caps, cliffs and talus. Diameters are those of the caps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling hills, rounded lumps, sharp ridges, flat-topped blocks, or swirls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perlin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Billow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voronoi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbulence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About how far the noise rises above its base and falls below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height about which the noise varies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the largest features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many layers of detail there are, each half the size of the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strong each layer of detail is, as a share of the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes the bedrock with fractal noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many fall on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock that is less steep than this when the rain starts does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a drop can carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How slowly all the rock gives way; the hardness layer slows it further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finest gullies are a few times this wide; at 0 it is a 512th of the map. At half the size, four times as many drops do the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts branching gullies with running water, and spreads fans below them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least diameter is above the greatest, so the two were swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 could not be placed: no ground that suits them was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That place is off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mask protects that place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place one at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a single one here. With none, they are scattered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many are scattered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the smallest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the largest. On a wrapping map, none is wider than the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over 1, large ones are rare. Under 1, small ones are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relief finer than this is the detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes detail out of the rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the detail that is taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings out the rock&apos;s detail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times the detail is added again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of a soft bed and a hard one together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the beds differ in thickness and hardness.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the hardest beds; the soft ones have 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the hard beds already stand out. At 0 the rock keeps its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tilt of the beds. On a wrapping map they fold instead, so that it tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dips towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compass bearing along which the beds go down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays hard and soft beds through the rock, and fills the hardness layer from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lowest ground to the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the lowest ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strong each subdivision is, as a share of the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises the middle of the map into a massif, or sinks it into a basin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdivision 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes rough hills by subdividing the map at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over 1, peaks are rare and plains are wide. Under 1, hollows are rare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves of map ÷ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strength of waves of the map&apos;s longest side divided by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subdivision 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes rough hills by subdivision, with a gain for each wavelength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rock is flat, so there was nothing to terrace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many benches there are, from the lowest rock to the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the steps differ in height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1 the benches are level, and the steps between them nearly sheer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terraces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts slopes into benches and steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor is above the ceiling, so the rock is level at the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower rock is filled to this height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher rock is cut to this height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height over which a slope bends into the floor or the ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills hollows to a floor, and cuts peaks to a ceiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size must be from %1 to %2 samples a side, not %3x%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell must be from %1 to %2 m, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth of sand on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand that is blowing or sliding, as the depth that it would settle to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sand as it was last laid or imported, which resetting the sand returns to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dune scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies dunes.size from place to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well the rock at the surface resists erosion: 0 is ordinary rock, and 1 never wears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strongly tools and brushes act: fully at 1, and not at all at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns every wind clockwise, from place to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the speed of every wind, from place to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs and rivers: the moisture that the ground never dries below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The water in the ground, from dry to soaked. At 0.25, no wind moves the sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vegetation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the ground that plants cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives sand where it is above 0, and takes it away below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the ground bare at -1, thin enough for barchans at -0.5, and a dune sea at 1. At 0 it has what the wind brings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dune height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies dunes.height from place to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sand rests where it is 0.5 or more, and the dunes around slope down to there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the wind nor a tool changes the ground where it is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One steady wind, several that take turns, or the prevailing wind of a latitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blows from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compass bearing that a steady wind comes from: 0 is north and 90 is east.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed 10 m above flat land. Sand starts to blow just above 5 m/s; a stronger wind moves dunes faster without changing their size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winds of the rose, each with its bearing, its speed in m/s and its share of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Season length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round of the rose&apos;s winds, as how many of its own lengths a dune could travel in it. Short seasons blend the winds into one pattern, and long ones rebuild the dunes for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the map&apos;s centre; south is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latitudes from the map&apos;s south edge to its north edge. A wrapping map has one latitude, so that it tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bearing from the equator to the north pole. The southern hemisphere is its mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What multiplies the speed, from the equator to either pole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the wind varies from place to place and over time. Gusts bend and fork the crests; at 0 the wind never varies, and crests straighten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much large rock forms slow the wind uphill, speed it downhill and turn it aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance over which the wind field is blurred. Rock much smaller than this shelters sand but does not steer the wind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Significant height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind goes around rock that stands this far above its surroundings, and speeds up in the gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of the sea or the water table, or none. It wets the ground beside it, and keeps the sand that blows in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind over land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind&apos;s speed over land, as a share of its speed over water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach of damp air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far downwind of water and springs the air is humid enough to dampen the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drying time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in which ground that is no longer fed loses two thirds of its moisture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand from shores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How strong a source the dry ground just downwind of water and springs is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast plants grow, in a year of blowing wind. They die where sand buries or undermines them faster than this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taller plants take longer to grow, and longer to bury.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How readily plants take root on dry ground. At 0 they spread only where it is moist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repose angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepest slope that sand holds, and so the slope of slip faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× repose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepest windward slope that the wind cuts, as a fraction of the repose angle. A steeper ramp makes taller dunes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How laden the wind is as it enters an open map. At 0 the map is slowly swept bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of a cubic metre of settled sand. Heavier sand needs a stronger wind, and its dunes move more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth that a painted source gives, or a sink takes, at full strength in a year of blowing wind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the sand that rolls, in proportion to saltation and suspension. It climbs no slope past the ramp angle, and veers downhill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saltation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the sand that hops. It climbs steeper ground than creep does. With all three at 0, all the sand hops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the sand that flies, up to nine tenths of it all. It crosses water, plants and hollows, and settles in calm air.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which a grain hops, as a share of the wind&apos;s. Hops longer than a few cells soften brinks and erase small dunes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abrasion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast blown sand wears bare, level rock of hardness 0, under a laden wind of 10 m/s. Above 0, playing changes the bedrock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between mature crests. A dune needs at least 25 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers the dunes towards their troughs, and leaves every crest where it is. Raising it again brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riding dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of smaller dunes that ride on the large ones, or 0 for none. The large ones need 100 cells, and the small ones get at least 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand leaves an open map downwind and arrives from upwind. A wrapping map tiles, and keeps all its sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane dimension X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane dimension Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displace strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displace midlevel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit raw (.r16)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit raw (.raw)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit float raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float OpenEXR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float GeoTIFF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary glTF mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text glTF mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OBJ mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot export %1: the name must end in one of %2. A folder needs an engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map scale X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map scale Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map scale Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An export must be from %1 to %2 samples a side, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mesh is made of the layer &quot;height&quot;, so it cannot hold &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles follow an engine&apos;s rules, so they need an engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This engine needs square cells, so the ground fills %1 of the samples, and the rest lie past its edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A POV-Ray scene is not cut into tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those tiles come to %1 samples, and the most is %2 a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in those tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This engine does not take %1, so the same ground has been resampled to %2, the nearest that it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 triangles, in metres: x east, y up and z south.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m apart eastward and %2 m southward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south row first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north row first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples, %2, %3.</source>
        <extracomment>Such as &quot;512x512 samples, 1 m apart, north row first.&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share their edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is each of %1 tiles, which share no edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is %1 and 65535 is %2, in steps of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are floats, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Render it with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An engine gets a folder with all that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height is the bedrock with the sand on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples from west to east, over the same ground. At 0 it follows the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples from north to south. At 0 the cells are square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many tiles to cut the map&apos;s longer side into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that a mesh may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way green points in a normal map or a flow map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up (OpenGL)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down (DirectX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain size X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain size Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain size Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section size, in quads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections per component, each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of components X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of components Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Location Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no room for all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header promises %1x%2 numbers, and it holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 of row %2 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its coordinate system is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not understood, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ESRI ASCII grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its colour channels differ, and red is used. If the colours are Mapbox or Terrarium heights, choose that coding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapbox and Terrarium heights need three channels of 8 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 bands, or tiles of more than %2 samples a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds complex numbers or signed bytes, which are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is stored on its side. Save it upright first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TIFF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only its name can say where it lies, so that must hold its corner, as N36W113.hgt does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an SRTM tile: %1 bytes are not 1201x1201, 1801x3601 or 3601x3601 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an OpenEXR file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its tiles are more than %1 samples a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no channel Y or R, only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its channel %1 is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in one of .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every sample is a void.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its coordinate system may refer to other files, which an import never opens. Give it one with an EPSG code, as gdalwarp can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or is not %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cells are in degrees, and are measured at latitude %L1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cells are in units of %L1 m. Its heights are in metres, unless it or you say otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its projection stretches the ground, so its cells are measured at latitude %L1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no coordinate system, so its cells are taken to be in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its corners are not on the globe, so its cells cannot be in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no coordinate system, but its cells look like degrees, and are measured at latitude %1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rows do not run from west to east. Turn it north up first, as gdalwarp does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cells have no size on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its south row comes first, so it has been turned north up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its east column comes first, so it has been turned west to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map cannot take its size and cell from this file. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is %1 samples, %L2 m apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s own cell is %L1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no cell of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any sand and painted layers are stretched to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map no longer tiles, so its edges are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last row and column repeat the first, and are left out of a map that tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resampled from %1 to the map&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the map&apos;s shape, so it is stretched to %L1 times its width for its height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %L1 m by %L2 m of ground are fitted to the map&apos;s %L3 m by %L4 m, which changes its slopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether bedrock is stretched over the map, or gives it its own size and cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the file to the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the file&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the lowest value that the file could hold stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the highest value that the file could hold stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do with the steps in an 8-bit file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which row is first in a file that does not say; in Unity&apos;s, the south.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights are in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s heights: what it says, or else metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of an elevation file&apos;s cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a colour stands for a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrarium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples in a row of a raw file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a raw file holds: floats if it is .r32, and otherwise 16 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit signed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The byte order of a raw file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black is %1 and white is %2, as it records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no range for this layer, so black is taken as %1 and white as %2. Give a range to change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range must rise, and %L1 to %L2 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds heights, and a range is only for integer images or values from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its heights are in units of %L1 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values are from 0 to 1, and are taken as metres. If they stand for more, give the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has 8 bits, and its steps of %1 have been smoothed away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has 8 bits, so it rises in steps of %1. These terraces can be smoothed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 of row %2 is %3, but %4 must be from %5 to %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cells are %L1 m by %L2 m, so it has been resampled from %3x%4 to make them square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voids filled from the ground around them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a PNG or a JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header promises more than the file holds, so it is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1x%2, and must be from %3 to %4 samples a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its size: %1 would fit, either way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %3 bytes are not %1x%2 samples of %4 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %2 bytes are not whole rows of %1 samples of %3 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is taken to have the map&apos;s size, though it could also be %1x%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %3 bytes are not a square of %4-byte samples, nor the map&apos;s %1x%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 bytes are not a square of %2-byte samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raw file does not say its size, so it is taken to be square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like noise, and would not in the other byte order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or wrong in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved by a newer Khamsin, in format %1; this one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold %2x%3 samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds values that are not numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder&apos;s name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a Khamsin project, or it has been cut short (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a whole Khamsin project: %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 claims more than the file holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own preset, which starts as it was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset&apos;s name must have 1 to %1 characters, with no dot at its start, no space at either end, and none of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a built-in preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset &quot;%1&quot; is a saved desert, so it takes no other size, cell, seed or bedrock. Resample, rescale or import afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dune sea that flows around buttes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ridges of deep sand from edge to edge, on a map that tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barchans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crescent dunes crossing a stony plain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barchanoid ridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barchans that have joined into wavy ridges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long seifs, along the resultant of two winds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piles that grow arms under five winds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parabolic dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dunes whose arms are held back by plants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nabkhas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounds that gather around shrubs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Great ridges, with small dunes riding on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Climbing and falling dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand that ramps up a ridge, and pours down its lee.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Echo dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ridge of sand that stands off from a cliff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lee dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long tails of sand behind buttes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yardangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft rock that blown sand carves into streamlined hills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lake among dunes, with plants on its shore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocky desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jagged rock under thin sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gullied fault scarp across a cratered plain, with no sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat rock at height 0, with no sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples, %L3 m apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would leave %1x%2 samples, and a map needs at least %3 a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is now %1x%2 samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It no longer tiles, so its edges are now open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would take %1 past its limit of %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shorter side follows, so that cells stay square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the same ground more samples, or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner of what is kept; with none, the north-west corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opposite corner; with none, the south-east corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a rectangle of the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the distance between samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies heights and depths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rescale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the ground wider or taller, with the same samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear and adjust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the brush paints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the layer, take from it, smooth it, level it to where the stroke starts, roughen it, or stamp a heightmap on it. Steering turns the wind along the stroke, whatever the layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer the wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush&apos;s diameter, or a stamp&apos;s longer side. On a wrapping map it is no wider than the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1, a dab raises the ground by a 25th of the brush&apos;s size. There are eight dabs to a brush&apos;s width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the brush fades out: 0 is a hard edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the noise&apos;s largest bumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stamp: any file that can be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the stamp&apos;s highest point adds; its lowest adds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the stamp is turned clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke. A point that repeats is one more dab, and a stamp is put down at each point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush needs a path, such as path=&quot;100,100;200,150&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stroke lies off the map, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints a stroke on any layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mask now protects the whole map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the mask where the rock&apos;s height or slope is in a range; or invert, blur or clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the range is put together with the mask that there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest rock that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest rock that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far beyond those heights the mask fades out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gentlest slope that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepest slope that is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far beyond those slopes the mask fades out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the blur reaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses where the other tools and the brushes act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How dense each one is at its middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plants clumps of vegetation, which gather sand into mounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stamp needs a heightmap file. Choose one for the brush first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean depth where there is sand, less what slopes are too steep to hold. A tenth of the dune size makes a dune sea, and a hundredth makes barchans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the map that gets sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape the sand with smooth noise, drop it in heaps at random, or stand it in piles that are well apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random deposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the patches or heaps, or the distance between piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays the starting sand, in place of all that is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number such as 2.5, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks one of the random patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be X,Y in metres east and south, such as 120,80.5, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point of %1 must be X,Y in metres, or X,Y,PRESSURE with a pressure from 0 to 1, and end in a semicolon; &quot;%2&quot; is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each wind in %1 must be FROM:SPEED:SHARE, such as 270:10:1, with a bearing from 0 to 360 and a speed from 0 to %2 m/s; not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may have up to %2 winds, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one wind in %1 needs a share above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point of %1 must be LATITUDE:VALUE, with a latitude from 0 to 90 and a value from %2 to %3; not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sand to grow dunes from. Lay some with the sand tool first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind is too weak to move sand: it takes more than %L1 m/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells of %1 m are too coarse for dunes %2 m apart, so they grow to %3 m. Dunes that small need cells of %4 m or less, which the Resample tool can make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No small dunes ride on these: on cells of %1 m, that takes dunes at least %2 m apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On cells of %1 m, rock wears no faster than %2 m a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grains hop up to %1 m, which is too far to build dunes of this size. Lower the launch factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;.</source>
        <extracomment>%1 is a noun of any gender, such as &quot;layer&quot; or &quot;tool&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damp ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind, eastward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the east, without gusts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind, northward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind that is blowing, towards the north, without gusts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand saturation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sand that the wind carries, as a share of what it could on flat sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air humidity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 to 1, downwind of water and springs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind in red and green, around 0.5. The ends are twice its speed over flat land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four channels: the bearing that the wind blows from over 360°, its speed over 64 m/s, its saturation and its humidity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is east and blue is up. Green is north, or south if it is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steepness of the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the ground that is this material. The six add up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the sky&apos;s light that reaches the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground&apos;s own colour in sRGB, with no light or shade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals of 2 m of rippled sand, square to the drift, that tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bedrock with the sand on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is worked out from the others, so nothing can be put in it. For terrain, use &quot;bedrock&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the name of a path that is already there, only the keys that are given change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners of the pad. One point makes a round pad, and two a strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line runs smoothly through these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pad reaches half of this beyond its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the roadway, without its shoulders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level strip on each side, which is kept clear too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ground is steeper, the road is cut into it and built out from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pad&apos;s height; with none, the mean of the ground under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below the low ground along the line. An end that lies on the map climbs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it lies above the ground between the dunes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope of the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks the sides into spurs, bays and ledges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts and fills a road, which stays clear of sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canyon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves a canyon with a level floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry river</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves a shallow, dry river bed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels ground to build on, which stays clear of sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind of path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points of the path &quot;%1&quot; are missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A desert may have %1 snapshots. Delete one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level at %1 m. At its points, it cuts up to %2 m and fills up to %3 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m long, and up to %2 m deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m long, with a steepest grade of %2%. It cuts up to %3 m and fills up to %4 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region must cover at least %1 samples of the map each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One corner of the region; with none, the north-west corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow the dunes there to their full size, or take some steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the band, inside the region, over which the new dunes join the old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blow a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the wind inside a rectangle, and leaves the rest of the map as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path &quot;%1&quot; is of the kind %2. Change it with that tool, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path needs more points, such as points=&quot;100,100;300,150&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A desert may have %1 paths, of %2 points each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its line lies off the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desert has no paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes a path, and so brings back the ground that was under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As &quot;khamsin info&quot; lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crest needs from 2 to %1 points, such as crest=&quot;200,100;220,200;200,300&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The crest lies off the map, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground there is masked or frozen, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brink runs smoothly through these points. The slip face is on its downwind side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the middle of the crest, above the ground between the dunes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the crest falls away towards its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the dune frozen, so that it stays as drawn, or leave it to the wind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero dune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises one dune under a crest line that you draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 on the paths of this kind, without their shoulders and banks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FaultTool</name>
    <message>
        <source>Drag the ends of the red line to move the fault, and its middle to bend it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Khamsin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind rose and curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khamsin %1, a terrain editor for deserts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The French and German texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>%1x%2 samples, from %L3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khamsin will be in this language the next time that it starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Click the ground to draw the line, a point at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point, at the end or on the line. Drag a point to move it, and Ctrl+click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LocalText</name>
    <message>
        <source>none</source>
        <extracomment>A setting that has no value.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenGL</name>
    <message>
        <source>Khamsin needs OpenGL 3.3 to draw, and cannot find it. Check the graphics driver.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click the ground to start a new path, or click a path to change it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Drag the red handle to move it, or click to place another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the ground to place one, or press Apply to scatter many.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps a second are played in a wind of 10 m/s, if the computer can keep up. A stronger wind plays more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast-forward by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps Fast-Forward takes, at full speed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Drag across the ground to measure it, and to see its cross-section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Cannot read an undo step back from the disk: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that follow the wind. Their length and colour show its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How closely the streamlines are packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shines from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compass bearing of the sun. Brinks show best with the sun upwind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sun&apos;s angle above the horizon. A low sun shows the relief.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compass bearing that the camera faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the camera looks down; 90 is a top view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much closer the camera is than where it frames the map.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::BearingDial</name>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Comparison</name>
    <message>
        <source>These two do not cover the same ground, so they cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Compass</name>
    <message>
        <source>Compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::CurveEditor</name>
    <message>
        <source>Drag a point. Click to add one, and right-click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1%2 at %L3°</source>
        <extracomment>A value, its unit and a latitude.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Document</name>
    <message>
        <source>Making the desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no more room for undo, so the oldest steps have become permanent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast-forwarding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only floats keep heights exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range follows the ground as it is written. You get the final numbers then.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ExportFlow</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already holds pictures or an export. Files such as height.png and colour.png will be replaced, and the rest of an earlier export removed. Export there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::FileFlows</name>
    <message>
        <source>desert</source>
        <extracomment>The name that is suggested for a file.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this desert?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khamsin projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was opened or saved here. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to an untitled desert. Recover them as they were at %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Khamsin stopped with unsaved changes to %1. Recover them as they were at %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Fold</name>
    <message>
        <source>Click to show or hide these.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a step to go back or forward to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ImportDialog</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer that the file replaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview, north up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ImportFlow</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <extracomment>An undo step. %1 is the name of a layer.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::KeyboardAccess</name>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind and Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tart Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats every export that this project has made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is the name of a step in the history.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast-Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns to the sand as it was last laid or imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grow Dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows the dunes to their full size, by the fastest route.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::NewDialog</name>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples from west to east.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples from north to south.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with grown dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Desert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a size that an engine takes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2x%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %L1 m by %L2 m of ground.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterEditor</name>
    <message>
        <source>Reset to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <extracomment>%1 is the name of a setting.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East, south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is the name of a setting that can be switched off.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ParameterForm</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::PathPage</name>
    <message>
        <source>All paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a path to change it. Double-click to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets go of this path, so that the next click starts or chooses another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes this path, and brings back the ground that was under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::PathSession</name>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::PresetFlows</name>
    <message>
        <source>Save as Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deserts can start as this one is now. Name the preset:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already have a preset &quot;%1&quot;. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the preset &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete your preset &quot;%1&quot;? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::RoseEditor</name>
    <message>
        <source>Drag a wind, or with Shift its width. Click to add one, and right-click to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %L1° at %L2 m/s, %L3% of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sand blows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winds cancel, so dunes stay put</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand drifts towards %L1°, %L2% one way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::RulerPage</name>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ruler starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the ruler ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the ground: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise from end to end: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest to highest: %L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest slope: %L1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearing: %L1°</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::SectionPlot</name>
    <message>
        <source>Cross-section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights × %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand over rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %L1 m: rock at %L2 m, under %L3 m of sand</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::SeriesEditor</name>
    <message>
        <source>Pick a wind or a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a wind&apos;s share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::StartScreen</name>
    <message>
        <source>Start screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show at start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on the desert above. The File menu brings this screen back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground under the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the simulation in a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %p%</source>
        <extracomment>%1 is what is being done, and %p the percentage.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan with the right button. Scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pan. Scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 m east, %L2 m south    Height %L3 m    Sand %L4 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time, in which %L1 m³ of sand has come in and %L2 m³ has gone out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Timeline</name>
    <message>
        <source>Go back to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::TimelinePanel</name>
    <message>
        <source>Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the desert as it is now, in its project, to go back to or compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go &amp;Back to Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the chosen snapshot beside the desert as it is now. Ctrl+click a second to compare the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the snapshot &quot;%1&quot;? That cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the two meet, from west to east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to %L1 m higher, and %L2 m lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East: now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %L1. Double-click to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ToolPalette</name>
    <message>
        <source>Navigate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the tool down, so that dragging moves the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures along a line on the ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock brushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the rock up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the rock down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds the rock off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels the rock to where the stroke starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughens the rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses a heightmap file onto the rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand brushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pours sand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes sand away, down to the rock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds the dunes off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints a source of sand. With Ctrl, it paints a sink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dune size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints where dunes grow larger. With Ctrl, it paints where they stay smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower dunes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers dunes and keeps their crests in place. With Ctrl, it brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints a dune sea. With Ctrl, it paints barchans and then bare ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints where no sand may rest. With Ctrl, it lets sand back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints ground that stays exactly as it is. With Ctrl, it frees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints where tools act. With Ctrl, it paints what they leave alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind, water and plants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the wind along the stroke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boost wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strengthens the wind. With Ctrl, it calms it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints springs and rivers, which keep the ground wet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints plants, which trap sand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ToolPanel</name>
    <message>
        <source>Pick a brush or a tool on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview these values on the desert as it was before this tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the tool again, on the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the preview, as one undo step. (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a value, or press Apply, to see a preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mask protects the blue ground, until it is cleared with the Mask tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a preview. Accept keeps it, and Reset drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen ground stays as it is, until the Freeze brush thaws it with Ctrl.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ToolSession</name>
    <message>
        <source>The preview has been accepted, so the next change starts from it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::ViewControls</name>
    <message>
        <source>&amp;Frame All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Streamlines</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::Viewport</name>
    <message>
        <source>3D view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit with the middle button or Alt. Pan with the right button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to orbit. Drag with the right button, or with Shift, to pan. Scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>khamsin::WindowLayout</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the panels and their folds back as they were at first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
