-- Plays a level of the demo in LÖVE: love . [SCENE], with content.apak here. The arrows run, and Space jumps.
local assetrt = require "assetrt"

local run_speed, jump_speed, gravity = 125, 345, 950 -- In pixels and seconds.
local scene, renderer, fox
local fall_speed, grounded = 0, false

function love.load(arguments)
    love.window.setMode(960, 540)
    local pack = assetrt.load_pack("content.apak")
    scene = assetrt.Scene.load(pack, arguments[1] or "levels/forest.xml")
    renderer = assetrt.Renderer.new(pack)
    fox = scene:find_object("Fox")
    scene:set_camera { follow = fox, bounds = scene:level_bounds(), zoom = 2 }
end

function love.update(seconds)
    seconds = math.min(seconds, 0.05)
    local run = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
    fall_speed = grounded and love.keyboard.isDown("space") and -jump_speed or fall_speed + gravity * seconds
    local by = { run * run_speed * seconds, fall_speed * seconds }
    local walk = fox:walk(by, { drop = love.keyboard.isDown("down") })
    grounded = walk.grounded
    if grounded or walk.hit_ceiling then fall_speed = 0 end
    if run ~= 0 then fox:set_state { flip_x = run < 0 } end
    fox:play(not grounded and "jump" or run ~= 0 and "run" or "idle")
    scene:update(seconds)
end

function love.draw()
    renderer.list:add_scene(scene, { size = { love.graphics.getDimensions() } })
    renderer:draw()
end
