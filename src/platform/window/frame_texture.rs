//! The GPU's copy of a kept frame, to which only the frame's changes are uploaded.
//!
//! The texture wraps round in both directions. When the frame scrolls, the place of its top left
//! in the texture moves, and the pixels that stay in view are not uploaded again.

use pixels::wgpu;

use crate::geom::{Point, Rect, Size};
use crate::raster::{Color, KeptFrame};

/// This format takes our pixels as they are, so that no pass has to convert the frame.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8UnormSrgb;
/// Each upload costs about as much as so many more pixels.
const UPLOAD_COST: usize = 20_000;

/// It draws one triangle that covers the window, and looks up each pixel with no filter.
const SHADER: &str = "
@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var<uniform> corner_and_size: vec4<u32>;

@vertex
fn place_corner(@builtin(vertex_index) number: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(number & 1u) * 4.0 - 1.0, f32(number >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn look_up(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let size = corner_and_size.zw;
    let place = vec2<u32>(pixel.xy) + corner_and_size.xy;
    return textureLoad(frame, select(place, place - size, place >= size), 0);
}
";

pub(super) struct FrameTexture {
    texture: wgpu::Texture,
    uniform: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    pipeline: wgpu::RenderPipeline,
    size: Size,
    /// Where the frame's top left is in the texture, once a frame has been uploaded.
    corner: Option<Point>,
    /// The parts of the frame that are being uploaded.
    areas: Vec<Rect>,
}

impl FrameTexture {
    /// A texture for frames of this size, to be drawn on a surface that has `surface_format`.
    pub(super) fn new(
        device: &wgpu::Device,
        size: Size,
        surface_format: wgpu::TextureFormat,
    ) -> Self {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent_of(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let uniform = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[u32; 4]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let pipeline = pipeline(device, surface_format);
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry {
                    binding: 0,
                    resource: wgpu::BindingResource::TextureView(&view),
                },
                wgpu::BindGroupEntry { binding: 1, resource: uniform.as_entire_binding() },
            ],
        });
        Self { texture, uniform, bindings, pipeline, size, corner: None, areas: Vec::new() }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Takes the changes of `frame`, which has the texture's size. Returns whether there were any.
    pub(super) fn update(&mut self, queue: &wgpu::Queue, frame: &mut KeptFrame) -> bool {
        let changes = frame.take_changes();
        let cost: usize = changes.areas.iter().map(|area| area.size().area() + UPLOAD_COST).sum();
        self.areas.clear();
        let corner = match self.corner {
            Some(_) if changes.is_empty() => return false,
            Some(corner) if cost < self.size.area() => {
                self.areas.extend_from_slice(changes.areas);
                wrapped(corner + wrapped(changes.moved, self.size), self.size)
            }
            _ => {
                self.areas.push(self.size.bounds());
                Point::ZERO
            }
        };
        self.corner = Some(corner);
        for &area in &self.areas {
            for part in wrapped_parts(area, corner, self.size) {
                self.upload(queue, frame, part, wrapped(part.origin() + corner, self.size));
            }
        }
        let numbers = [corner.x as u32, corner.y as u32, self.size.width, self.size.height];
        queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&numbers));
        true
    }

    /// Copies `area` of `frame` to the texture, with its top left at `to`.
    fn upload(&self, queue: &wgpu::Queue, frame: &KeptFrame, area: Rect, to: Point) {
        let pixels = &frame.pixels()[frame.view().offset(area.origin())..];
        queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: to.x as u32, y: to.y as u32, z: 0 },
                ..self.texture.as_image_copy()
            },
            bytemuck::cast_slice(pixels),
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(self.size.width * size_of::<Color>() as u32),
                rows_per_image: None,
            },
            extent_of(area.size()),
        );
    }

    /// Shows the frame on `surface`, pixel for pixel.
    pub(super) fn draw(&self, encoder: &mut wgpu::CommandEncoder, surface: &wgpu::TextureView) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: surface,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations::default(),
            })],
            ..wgpu::RenderPassDescriptor::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}

fn pipeline(device: &wgpu::Device, surface_format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(SHADER.into()),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(surface_format.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn extent_of(size: Size) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.width, height: size.height, depth_or_array_layers: 1 }
}

fn wrapped(point: Point, size: Size) -> Point {
    Point::new(point.x.rem_euclid(size.corner().x), point.y.rem_euclid(size.corner().y))
}

/// `area` of a frame, cut where it passes an edge of a texture that has its top left at `corner`.
fn wrapped_parts(area: Rect, corner: Point, size: Size) -> impl Iterator<Item = Rect> {
    let copies = (area + corner).cells(size).points();
    copies.map(move |copy| (copy.area(size) - corner).intersect(area))
}
