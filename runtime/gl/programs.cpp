#include "gl/programs.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "gl/textures.h"

namespace assetrt::gl {
namespace {

std::string read_log(GLuint object, PFNGLGETSHADERINFOLOGPROC get_log) {
    std::array<char, 4096> text{};
    get_log(object, text.size(), nullptr, text.data());
    return text.data();
}

/// Returns the compiler's complaints, if it fails.
std::string attach_shader(const Context& gl, GLuint program, GLenum stage, const std::string& text) {
    const GLuint shader = gl.CreateShader(stage);
    const char* start = text.c_str();
    gl.ShaderSource(shader, 1, &start, nullptr);
    gl.CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::string log = compiled == GL_FALSE ? read_log(shader, gl.GetShaderInfoLog) : "";
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    return log;
}

Result<GLuint> link_program(const Context& gl, ShaderVariant variant, std::string_view glsl) {
    const GLuint program = gl.CreateProgram();
    std::string log = attach_shader(gl, program, GL_VERTEX_SHADER, vertex_shader(gl.is_es, gl.subpixel_bits));
    log += attach_shader(gl, program, GL_FRAGMENT_SHADER, fragment_shader(gl.is_es, variant, glsl));
    gl.LinkProgram(program);
    GLint linked = GL_FALSE;
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_FALSE) return program;
    if (log.empty()) log = read_log(program, gl.GetProgramInfoLog);
    gl.DeleteProgram(program);
    return fail(ErrorCode::invalid_argument, "the shader does not compile: " + log);
}

/// Makes a program current, finds its uniforms and points its samplers at their units.
Program prepare_program(const Context& gl, GLuint name, ShaderVariant variant) {
    const auto location = [&](const char* uniform) { return gl.GetUniformLocation(name, uniform); };
    std::array<GLint, depth_unit> units{};
    std::iota(units.begin(), units.end(), 0);
    gl.UseProgram(name);
    gl.Uniform1iv(location("rt_pages"), variant.textures, units.data());
    gl.Uniform1iv(location("rt_companions"), variant.textures, &units[first_companion_unit]);
    gl.Uniform1i(location("rt_depth_map"), depth_unit);
    return {.variant = variant,
            .name = name,
            .view = location("rt_view"),
            .to_scene = location("rt_to_scene"),
            .from_target = location("rt_from_target"),
            .target_size = location("rt_target_size"),
            .texture_sizes = location("rt_texture_sizes"),
            .depth_position = location("rt_depth_position"),
            .field = location("rt_field"),
            .reads_companions = location("rt_companions") >= 0};
}

}  // namespace

Programs::~Programs() {
    for (const Shader& shader : shaders_) {
        for (const Program& program : shader.programs) gl_.DeleteProgram(program.name);
    }
}

Result<> Programs::list_uniforms(GLuint program, Shader& shader) const {
    constexpr std::array<GLenum, 4> types{GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4};
    // Its variants may need a sampler for each page, each companion and the depth map.
    int most_samplers = max_own_textures;
    GLint count = 0;
    gl_.GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 256> text{};
        GLint elements = 0;
        GLenum type = 0;
        gl_.GetActiveUniform(program, i, text.size(), nullptr, &elements, &type, text.data());
        std::string_view name = text.data();
        if (type == GL_SAMPLER_2D) {
            if (name.ends_with("[0]")) return fail(ErrorCode::unsupported, "a sampler cannot be an array");
            shader.samplers.push_back({std::string(name)});
        }
        if (name.starts_with("rt_companions"))
            most_samplers =
                std::min(most_samplers, get_integer(gl_, GL_MAX_TEXTURE_IMAGE_UNITS) - first_own_unit);
        if (name.ends_with("[0]")) name.remove_suffix(3);
        const auto width = static_cast<int>(std::find(types.begin(), types.end(), type) - types.begin()) + 1;
        if (width > 4 || name.starts_with("rt_")) continue;
        shader.uniforms.push_back({std::string(name), width, std::vector<float>(width * elements)});
    }
    if (std::ssize(shader.samplers) <= most_samplers) return {};
    return fail(ErrorCode::unsupported,
                "on this GPU the shader may have " + std::to_string(most_samplers) + " textures at most");
}

Result<Programs::Shader*> Programs::find(ShaderId id) {
    if (!id) return &shaders_.front();
    if (id.index < shaders_.size()) return &shaders_[id.index];
    return fail(ErrorCode::not_found, "this renderer has no shader " + std::to_string(id.index));
}

Result<const Program*> Programs::find_or_link(Shader& shader, ShaderVariant variant) {
    for (const Program& program : shader.programs) {
        if (program.variant == variant) return &program;
    }
    const Result<GLuint> name = link_program(gl_, variant, shader.glsl);
    if (!name) return fail(name.error());
    if (shader.programs.empty() && shader.uniforms.empty() && shader.samplers.empty()) {
        if (const Result<> listed = list_uniforms(*name, shader); !listed) {
            gl_.DeleteProgram(*name);
            return fail(listed.error());
        }
    }
    Program& program = shader.programs.emplace_back(prepare_program(gl_, *name, variant));
    for (const Uniform& uniform : shader.uniforms) {
        program.user_uniforms.push_back(gl_.GetUniformLocation(*name, uniform.name.c_str()));
    }
    GLint unit = first_own_unit;
    for (const Sampler& sampler : shader.samplers)
        gl_.Uniform1i(gl_.GetUniformLocation(*name, sampler.name.c_str()), unit++);
    return &program;
}

Result<ShaderId> Programs::add(std::string_view glsl) {
    if (glsl.empty()) return fail(ErrorCode::invalid_argument, "the shader is empty; define vec4 shade()");
    Shader shader{std::string(glsl)};
    if (auto program = find_or_link(shader, {}); !program) return fail(program.error());
    shaders_.push_back(std::move(shader));
    return ShaderId{static_cast<std::uint32_t>(shaders_.size() - 1)};
}

Result<> Programs::set_uniform(ShaderId id, std::string_view name, std::span<const float> values) {
    const Result<Shader*> shader = find(id);
    if (!shader) return fail(shader.error());
    for (Uniform& uniform : (*shader)->uniforms) {
        if (uniform.name != name) continue;
        if (values.empty() || values.size() % uniform.width != 0) {
            return fail(ErrorCode::invalid_argument, "the uniform " + uniform.name + " takes floats " +
                                                         std::to_string(uniform.width) + " at a time");
        }
        // A compiler may drop the unused end of an array, so values past it are no fault.
        std::copy_n(values.begin(), std::min(values.size(), uniform.values.size()), uniform.values.begin());
        uniform.given = true;
        return {};
    }
    return fail(ErrorCode::not_found, "the shader uses no uniform of floats named " + std::string(name));
}

Result<> Programs::set_texture(ShaderId id, std::string_view name, Pixels picture, Sampling sampling) {
    const Result<Shader*> shader = find(id);
    if (!shader) return fail(shader.error());
    const auto sampler = std::ranges::find((*shader)->samplers, name, &Sampler::name);
    if (sampler == (*shader)->samplers.end())
        return fail(ErrorCode::not_found, "the shader uses no sampler2D named " + std::string(name));
    const auto [width, height] = picture.size;
    if (std::min(width, height) < 1 || picture.bytes.size() != std::uint64_t{4} * width * height)
        return fail(ErrorCode::invalid_argument, "a texture needs a size, and four bytes for each pixel");
    if (std::max(width, height) > gl_.max_texture_side) {
        return fail(ErrorCode::unsupported,
                    "on this GPU a texture's sides are at most " + std::to_string(gl_.max_texture_side));
    }
    *sampler = {sampler->name, std::move(picture), sampling};
    return {};
}

void Programs::inherit(Programs& lost) {
    for (Shader& shader : std::span(lost.shaders_).subspan(1)) {
        for (Sampler& sampler : shader.samplers) sampler.texture = {};
        shaders_.push_back({std::move(shader.glsl), std::move(shader.uniforms), std::move(shader.samplers)});
    }
}

Result<const Program*> Programs::use(ShaderId id, ShaderVariant variant) {
    const Result<Shader*> shader = find(id);
    if (!shader) return fail(shader.error());
    Result<const Program*> program = find_or_link(**shader, variant);
    if (!program) return program;
    gl_.UseProgram((*program)->name);
    const std::array setters{gl_.Uniform1fv, gl_.Uniform2fv, gl_.Uniform3fv, gl_.Uniform4fv};
    for (std::size_t i = 0; i < (*shader)->uniforms.size(); ++i) {
        const Uniform& uniform = (*shader)->uniforms[i];
        if (!uniform.given) continue;
        const auto elements = static_cast<GLsizei>(uniform.values.size()) / uniform.width;
        setters[uniform.width - 1]((*program)->user_uniforms[i], elements, uniform.values.data());
    }
    GLuint unit = first_own_unit;
    for (Sampler& sampler : (*shader)->samplers) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        gl_.BindSampler(unit++, 0);
        if (sampler.texture.name() == 0)
            sampler.texture = make_own_texture(gl_, sampler.picture, sampler.sampling);
        gl_.BindTexture(GL_TEXTURE_2D, sampler.texture.name());
    }
    return program;
}

}  // namespace assetrt::gl
