-- The Lua file, as the main.lua of a game that has the pack of packs.py.
local assetrt = require "assetrt"

function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end

local function equal(got, wanted) assert(got == wanted, ("%s is not %s"):format(got, wanted)) end

local function fails(words, ...)
    local succeeded, message = pcall(...)
    assert(not succeeded and message:find(words, 1, true), message)
end

local pack = assetrt.load_pack("content.apak")
local scene = assetrt.Scene.load(pack, "walls.xml")
local fox, layer = scene:find_object("Fox"), scene:layers()[1]

-- Structs start from the defaults, and a setter keeps what it is not given.
local made = layer:spawn(false, { position = { 3, 4 }, tint = { 1, 2, 3 }, blend = "additive" }, {
    name = "Crate",
    properties = { { name = "loot", type = "list", members = { { type = "text", text = "é" } } } },
})
made:set_state { position = { y = 5 } }
made:set_def { type = "crate" }
local state, definition = made:get_state(), made:get_def()
equal(table.concat({ state.position.x, state.position.y, state.scale.x, state.tint.a, state.blend }, " "),
    "3 5 1 255 additive")
equal(definition.name .. definition.type .. definition.properties[1].members[1].text, "Cratecrateé")

-- To give an optional part is to set its flag, unless that is given too.
local view = { size = { 100, 100 }, camera = { position = { 30, 0 } } }
equal(layer:world_to_view({ 70, 0 }, view).x, 40)
view.has_camera = false
equal(layer:world_to_view({ 70, 0 }, view).x, 70)
made:set_def { sizing = { size = { 7, 8 } } }
equal(made:get_def().sizing.size.y, 8)

local list = assetrt.DrawList.create(pack, "straight")
for wanted, color in pairs {
    ["1 2 3 255"] = { r = 1, g = 2, b = 3 }, ["1 2 3 4"] = { 1, 2, 3, a = 4 }, ["255 255 255 255"] = false,
} do
    list:add_box({ { 0, 0 }, { 9, 9 } }, color or nil)
    local drawn = list:finish().vertices[1].color
    equal(table.concat({ drawn.r, drawn.g, drawn.b, drawn.a }, " "), wanted)
end

-- Handles can be keys, and false is none.
equal(({ [made] = true })[scene:find_object("Crate")], true)
scene:set_camera { follow = fox }
equal(scene:get_camera().follow, fox)
scene:set_camera { follow = false }
equal(scene:get_camera().follow, false)
equal(made:playhead().art, false)

local hit = scene:cast_ray({ 100, 100 }, { 0, 200 }, { solid_only = true })
equal(table.concat({ hit.target.type, hit.point.y, hit.normal.y }, " "), "object 200 -1")
equal(assetrt.contains({ type = "circle", circle = { { 0, 0 }, 5 } }, { 3, 3 }), true)
local mask = pack:mask(pack:find("sprite", "ui/heart.png"))
equal(assetrt.overlaps({ type = "mask", mask = mask }, { type = "box", box = { { 0, 0 }, { 99, 99 } } }), true)
equal(#assetrt.Pack.mount({ pack, pack }):assets("sound"), #pack:assets("sound"))

for name, mode in pairs { ["sounds/gem.wav"] = "static", ["music/cave.ogg"] = "stream" } do
    local asset = pack:find("sound", name)
    equal(assetrt.new_source(pack, asset, mode):getDuration("samples"), pack:sound(asset).frames)
end

fails("no object named 'Wolf'", scene.find_object, scene, "Wolf")
fails("zero character", scene.find_object, scene, "Fox\0glove")
fails("42", scene.find_object, scene, 42) -- A number is taken as its text.
fails("no field named postion", fox.set_state, fox, { postion = { 1, 2 } })
fails("use stop, slide", fox.move, fox, { 1, 2 }, "bounce")
fails("is no assetrt_object", scene.set_camera, scene, { follow = layer })
made:free()
fails("stale", made.get_state, made)

-- Collecting what has been closed changes no message.
for _ = 1, 20000 do
    assetrt.Scene.create(pack):close()
    fails("no object named 'Wolf'", scene.find_object, scene, "Wolf")
end

-- A scene lasts as long as anything in it is held.
local held = assetrt.Scene.load(pack, "walls.xml"):find_object("Fox")
collectgarbage()
collectgarbage()
equal(held:exists(), true)
held.scene = nil
collectgarbage()
collectgarbage()
equal(held:exists(), false)

print("passed")
os.exit(0)
